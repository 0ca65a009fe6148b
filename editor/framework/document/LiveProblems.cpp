#include "editor/framework/document/LiveProblems.h"

#include "engine/authoring/project/Drift.h"

namespace cairn {

LiveProblems::LiveProblems() {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &LiveProblems::start);
}

void LiveProblems::follow(const BakedLevel& baked, std::vector<std::shared_ptr<const RouteResult>> routes) {
    constexpr int throttleMs = 80, pauseMs = 300;
    if (baked.level == wanted_.level) return;
    wanted_ = baked;
    failure_.clear();
    routes_ = std::move(routes);
    if (!quick_) worker_.cancel();
    if (!quick_ || (!pause_.isActive() && !worker_.busy())) pause_.start(quick_ || !report_ ? throttleMs : pauseMs);
}

void LiveProblems::compareWith(ProjectPtr project) {
    if (project == project_) return;
    project_ = std::move(project);
    if (wanted_.level) pause_.start(0);
}

void LiveProblems::start() {
    started_ = wanted_.level;
    LevelReport earlier;
    earlier.routes = routes_;
    if (report_) earlier.surveys = report_->surveys;
    worker_.start(
        [this, baked = wanted_, project = project_, earlier](const Progress& progress) -> BackgroundWork::Delivery {
            constexpr qint64 quickMs = 50;
            QElapsedTimer clock;
            clock.start();
            const auto report = std::make_shared<LevelReport>(checkLevel(baked, progress, earlier));
            if (project) warnOfDrift(*report, *baked.level, *project);
            return [this, report, level = baked.level, quick = clock.elapsed() < quickMs] {
                // Freeing a noisy map's many problems would hold up the window.
                disposer_.start(
                    [old = std::exchange(report_, report)](const Progress&) { return BackgroundWork::Delivery(); });
                reported_ = level;
                quick_ = quick;
                if (reported_ != wanted_.level) pause_.start();
                emit changed();
            };
        });
}

void LiveProblems::giveUp(const QString& cause) {
    if (started_ != wanted_.level) {
        pause_.start();
        return;
    }
    failure_ = tr("The level could not be checked for problems. %1").arg(cause);
    emit failed(failure_);
}

} // namespace cairn
