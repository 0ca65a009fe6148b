#pragma once

#include "editor/framework/document/FileGlance.h"
#include "editor/framework/document/Workspace.h"

namespace cairn {

/// Notices that another program has changed the file of the current level.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// It keeps still while `isBusy`, since a save of our own changes the file too.
    DiskWatch(QWidget& window, Workspace& workspace, std::function<bool()> isBusy);

private:
    struct Finding {
        FileStamp stamp;
        LevelPtr level; ///< null if the file is gone or cannot be read
        QString error;
    };

    /// What the file system says of a file, and which version the document had then.
    struct Glance {
        QString file;
        FileStamp known;
        FileGlance onDisk;
        bool operator==(const Glance&) const = default;
    };
    struct Noticed {
        FileStamp known;
        FileStamp found;
    };

    void backOff(const QString& cause);
    bool mayInterrupt() const;
    void look();
    void act(const Finding& finding);
    bool askToReload() const;

    QWidget& window_;
    Workspace& workspace_;
    std::function<bool()> isBusy_;
    std::map<const Document*, Noticed> noticed_; ///< so that each change is brought up once
    Glance lastRead_;
    QElapsedTimer sinceRead_;
    QTimer poll_;
    BackgroundWork reader_{[this](const QString& cause) { backOff(cause); }};
};

} // namespace cairn
