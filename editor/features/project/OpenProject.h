#pragma once

#include "editor/features/project/LevelState.h"
#include "editor/framework/document/BackgroundWork.h"
#include "editor/framework/document/Workspace.h"

#include <QTimer>

#include <map>

namespace cairn {

/// The project that is open, if any, and what is known of its levels. It follows their files and their tabs.
class OpenProject : public QObject {
    Q_OBJECT

public:
    explicit OpenProject(Workspace& workspace);

    /// Null while none is open.
    const ProjectPtr& project() const { return project_; }
    const QString& file() const { return file_; }
    QStringList levels() const;
    /// Why the project's file cannot be read any more. The last that could stays in use.
    const QString& damage() const { return damage_; }
    /// A null project closes it.
    void set(const QString& file, ProjectPtr project);

    LevelState stateOf(const QString& level) const;
    void noteFailure(const QString& level, const QString& failure);
    /// -1 if it is not open.
    int tabOf(const QString& level) const;
    /// As the project lists it; empty if it does not.
    QString currentLevel() const;

    /// Checks or exports the levels one by one in the background. A check takes unsaved levels as they are in their
    /// tabs, and an export always takes the files.
    void startAll(LevelTask task);
    void cancel();
    bool busy() const { return batch_.has_value(); }
    /// From 0 to 1.
    double progress() const;
    /// What is being done, or else how the last thing went.
    const QString& news() const { return news_; }
    void tell(const QString& news);

signals:
    /// Another project is open, or none.
    void switched();
    void changed();

private:
    struct Batch {
        LevelTask task = LevelTask::Check;
        QStringList levels;
        std::shared_ptr<ExportClaims> claims;
        int done = 0;
        int good = 0;
        int unsaved = 0;
    };

    LevelErrand errandFor(LevelTask task, const QString& level) const;
    void look();
    void lookAtLevel(int index);
    void runNext();
    void finishBatch(const QString& news);

    Workspace& workspace_;
    QString file_;
    ProjectPtr project_;
    FileGlance seen_; ///< of the project's file
    QString damage_;
    std::map<QString, LevelState> states_;
    std::optional<Batch> batch_;
    QString news_;
    QTimer poll_;
    BackgroundWork looker_{[this](const QString& cause) { tell(cause); }};
    BackgroundWork worker_{[this](const QString& cause) { finishBatch(cause); }};
};

} // namespace cairn
