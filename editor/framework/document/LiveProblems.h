#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/project/Project.h"

#include <QTimer>

namespace cairn {

/// Keeps a report on the level in the background. Where that is quick it runs during a stroke; else it waits for a
/// pause.
class LiveProblems : public QObject {
    Q_OBJECT

public:
    LiveProblems();

    /// `routes` are the verdicts on this level, in its order.
    void follow(const BakedLevel& baked, std::vector<std::shared_ptr<const RouteResult>> routes);
    /// The report then also says how the level differs from it. May be null.
    void compareWith(ProjectPtr project);
    const ProjectPtr& project() const { return project_; }
    /// Null before the first.
    const std::shared_ptr<const LevelReport>& report() const { return report_; }
    /// The level that the report is about.
    const LevelPtr& level() const { return reported_; }
    /// Why there will be no report on the level last given to `follow`, if so.
    const QString& failure() const { return failure_; }
    const BackgroundWork& work() const { return worker_; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void start();
    void giveUp(const QString& cause);

    BakedLevel wanted_;
    ProjectPtr project_;
    std::vector<std::shared_ptr<const RouteResult>> routes_;
    std::shared_ptr<const LevelReport> report_;
    LevelPtr reported_;
    LevelPtr started_;
    QString failure_;
    bool quick_ = false;
    QTimer pause_;
    BackgroundWork disposer_{[this](const QString& cause) { emit failed(cause); }};
    BackgroundWork worker_{[this](const QString& cause) { giveUp(cause); }};
};

} // namespace cairn
