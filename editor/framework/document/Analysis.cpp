#include "editor/framework/document/Analysis.h"

namespace cairn {
namespace {

constexpr int noticeableMs = 120;

} // namespace

Analysis::Analysis(const Document& document) : document_(document) {
    lagTimer_.setSingleShot(true);
    lagTimer_.setInterval(noticeableMs);
    connect(&lagTimer_, &QTimer::timeout, this, [this] {
        lagging_ = true;
        emit changed();
    });
    connect(&document, &Document::levelChanged, this, &Analysis::follow);
    connect(&routes_, &RouteVerdicts::changed, this, &Analysis::announce);
    reportLagTimer_.setSingleShot(true);
    reportLagTimer_.setInterval(4 * noticeableMs);
    connect(&reportLagTimer_, &QTimer::timeout, this, [this] {
        reportLags_ = true;
        emit changed();
    });
    connect(&problems_, &LiveProblems::changed, this, [this] {
        reportLags_ = false;
        reportLagTimer_.stop();
        announce();
    });
    connect(&routes_, &RouteVerdicts::failed, this, &Analysis::failed);
    connect(&problems_, &LiveProblems::failed, this, [this](const QString& message) {
        emit failed(message);
        emit changed();
    });
    follow();
}

NavGraphPtr Analysis::graph(const std::string& agent) const {
    if (!baked_.level || baked_.level->grid != document_.level()->grid) return nullptr;
    return agent.empty() || findNamed(baked_.level->agents, agent) ? baked_.graphOf(agent) : nullptr;
}

std::shared_ptr<const RouteResult> Analysis::verdict(const std::string& route) const {
    const bool outOfDate = lagging_ && (baker_.elapsedMs() >= noticeableMs / 2 || routes_.isPending(route));
    return outOfDate || !bakeFailure_.isEmpty() ? nullptr : routes_.latest(route);
}

std::shared_ptr<const Survey> Analysis::survey(const std::string& agent) const {
    const LevelPtr& surveyed = problems_.level();
    if (!surveyed || reportLags_ || surveyed->grid != document_.level()->grid || !findNamed(surveyed->agents, agent))
        return nullptr;
    return report()->surveys[surveyed->agentIndex(agent)];
}

std::optional<Analysis::Activity> Analysis::activity() const {
    if (!lagging_ && problems_.work().elapsedMs() > noticeableMs)
        return Activity{tr("Finding problems"), problems_.work().progress()};
    if (!lagging_ || !bakeFailure_.isEmpty()) return std::nullopt;
    if (baker_.busy()) return Activity{tr("Baking"), baker_.progress()};
    return Activity{tr("Checking routes"), -1};
}

QString Analysis::verdictFailure(const std::string& route) const {
    return isBaked() ? routes_.failure(route) : bakeFailure_;
}

QString Analysis::reportFailure() const {
    return isBaked() ? problems_.failure() : bakeFailure_;
}

void Analysis::follow() {
    bakeFailure_.clear();
    if (isBaked()) {
        baker_.cancel();
        announce();
        return;
    }
    if (!lagging_ && !lagTimer_.isActive()) lagTimer_.start();
    // A running bake is the base for the next, unless that must start from nothing anyway. A short one still finishes,
    // so that the overlay moves with a slider.
    const Level& level = *document_.level();
    const auto isUseless = [&] { return level.blur != baking_->blur || level.grid != baking_->grid; };
    if (!baker_.busy() || (baker_.elapsedMs() > 2 * qint64{noticeableMs} && isUseless())) startBake();
}

void Analysis::startBake() {
    baking_ = document_.level();
    baker_.start([this, level = baking_, earlier = baked_](const Progress& progress) -> BackgroundWork::Delivery {
        return [this, baked = bakeAll(level, earlier, progress)] {
            baked_ = baked;
            routes_.update(baked_);
            if (!isBaked()) startBake();
            announce();
        };
    });
}

void Analysis::giveUpBake(const QString& cause) {
    if (baking_ != document_.level()) {
        follow();
        return;
    }
    bakeFailure_ = tr("The level could not be baked. %1").arg(cause);
    emit failed(bakeFailure_);
    emit changed();
}

void Analysis::announce() {
    if (routes_.settled()) {
        lagging_ = false;
        lagTimer_.stop();
    }
    if (!settled() && !lagging_ && !lagTimer_.isActive()) lagTimer_.start();
    if (baked_.level && routes_.settled()) {
        std::vector<std::shared_ptr<const RouteResult>> verdicts;
        for (const Route& route : baked_.level->routes)
            verdicts.push_back(routes_.latest(route.name));
        problems_.follow(baked_, std::move(verdicts));
    }
    if (!isReported() && !reportLags_ && !reportLagTimer_.isActive()) reportLagTimer_.start();
    emit changed();
}

} // namespace cairn
