#pragma once

#include "editor/features/exporting/BackgroundExports.h"
#include "editor/framework/document/Workspace.h"

namespace cairn {

struct Loader;

/// Exporting from the window: by the dialog, again, and on saving. Each command returns whether it was done.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(QWidget& window, Workspace& workspace);

    /// `folder` is where to start for a level that has no file.
    bool askAndExport(const QString& folder);
    /// To the level's navigation file; it asks only if there is none yet.
    bool exportAgain(const QString& folder);
    /// Call it when the current level has been saved.
    void exportIfWanted();
    /// Waits for the exports in the background, and tells of those that fail. False if the designer stops waiting.
    bool finishBeforeQuitting();

    BackgroundExports& background() { return background_; }
    /// Whether a command is under way. Events are handled meanwhile, and must leave the tabs alone.
    bool busy() const { return busy_; }

signals:
    void exported(const QString& file);

private:
    bool exportTo(const LevelPtr& level, const QString& file, bool warnedOfErrors);
    bool bringLoader(const Loader& loader, const QString& file);
    bool waitForBackground();
    bool waitFor(const QString& label, const QString& failure, const std::function<void(const Progress&)>& work);

    QWidget& window_;
    Workspace& workspace_;
    BackgroundExports background_;
    /// The cost maps and meshes of each tab, which its level does not remember.
    std::map<const Document*, QStringList> oneOffs_;
    bool busy_ = false;
};

/// For the status bar: shows the export in the background, and stays if that fails.
QWidget* makeExportStatus(Exports& exports);

} // namespace cairn
