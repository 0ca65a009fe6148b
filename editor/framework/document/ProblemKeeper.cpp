#include "editor/framework/document/ProblemKeeper.h"

namespace cairn {

ProblemKeeper::ProblemKeeper() {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ProblemKeeper::start);
}

void ProblemKeeper::follow(const BakedLevel& baked, std::vector<std::shared_ptr<const RouteResult>> routes) {
    constexpr int throttleMs = 80, pauseMs = 300;
    if (baked.level == wanted_.level) return;
    wanted_ = baked;
    routes_ = std::move(routes);
    if (!quick_) worker_.cancel();
    if (!quick_ || (!pause_.isActive() && !worker_.busy())) pause_.start(quick_ || !report_ ? throttleMs : pauseMs);
}

void ProblemKeeper::start() {
    LevelReport earlier;
    earlier.routes = routes_;
    if (report_) earlier.surveys = report_->surveys;
    worker_.start([this, baked = wanted_, earlier](const Progress& progress) -> BackgroundWork::Delivery {
        constexpr qint64 quickMs = 50;
        QElapsedTimer clock;
        clock.start();
        const auto report = std::make_shared<const LevelReport>(checkLevel(baked, progress, earlier));
        return [this, report, level = baked.level, quick = clock.elapsed() < quickMs] {
            // Freeing a noisy map's many problems would hold up the window.
            QThreadPool::globalInstance()->start([old = std::exchange(report_, report)]() mutable { old.reset(); });
            reported_ = level;
            quick_ = quick;
            if (reported_ != wanted_.level) pause_.start();
            emit changed();
        };
    });
}

} // namespace cairn
