#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "engine/authoring/checks/LevelReport.h"

#include <QTimer>

namespace cairn {

/// Keeps a report on the level in the background. Where that is quick it runs during a stroke; else it waits for a
/// pause.
class ProblemKeeper : public QObject {
    Q_OBJECT

public:
    ProblemKeeper();

    /// `routes` are the verdicts on this level, in its order.
    void follow(const BakedLevel& baked, std::vector<std::shared_ptr<const RouteResult>> routes);
    /// Null before the first.
    const std::shared_ptr<const LevelReport>& report() const { return report_; }
    /// The level that the report is about.
    const LevelPtr& level() const { return reported_; }
    const BackgroundWork& work() const { return worker_; }

signals:
    void changed();

private:
    void start();

    BakedLevel wanted_;
    std::vector<std::shared_ptr<const RouteResult>> routes_;
    std::shared_ptr<const LevelReport> report_;
    LevelPtr reported_;
    bool quick_ = false;
    QTimer pause_;
    BackgroundWork worker_;
};

} // namespace cairn
