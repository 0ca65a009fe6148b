#pragma once

#include "editor/framework/host/FeatureHost.h"
#include "editor/shell/StoreyChooser.h"
#include "editor/shell/files/Files.h"
#include "editor/shell/keys/Keymap.h"

#include <QMainWindow>

class QToolBar;

namespace cairn {

/// Holds the parts together. Each menu, the tool bars, the docks and the status bar are built in a file of their own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Settings and autosaves go into `profileFolder`. Without one, nothing outlives the window.
    explicit MainWindow(const QString& profileFolder = {});
    ~MainWindow() override;

    /// Call it once the window is on the screen.
    void start(const QStringList& filesToOpen);
    /// The process is about to be ended from outside.
    void rescueWork() { emit host_.stopping(); }

    Workspace& workspace() { return workspace_; }
    ToolBox& tools() { return tools_; }
    Actions& commands() { return actions_; }
    Files& files() { return files_; }
    FeatureHost& host() { return host_; }
    Profile& profile() { return profile_; }
    Keymap& keymap() { return *keymap_; }
    ViewArea& views() { return *views_; }
    StoreyChooser& storeys() { return storeys_; }
    /// Beside the tabs, for what changes how the level is shown.
    QToolBar& viewBar() { return *viewBar_; }
    TopView& canvas() { return views_->top(); }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeCentre();
    QWidget* makeWelcomePage();
    int layoutVersion() const;
    void restoreLayout();
    void showTitle();
    void showWelcomeIfEmpty();
    void placeWelcome();

    Profile profile_;
    Workspace workspace_;
    ToolBox tools_{workspace_};
    StoreyChooser storeys_{workspace_};
    Actions actions_{*this};
    Files files_{*this, workspace_, profile_};
    std::optional<Keymap> keymap_;
    ViewArea* views_;
    FeatureHost host_;
    QToolBar* viewBar_ = nullptr;
    QWidget* welcome_ = nullptr;
};

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addToolsMenu(MainWindow& window);
void addPanelsMenu(MainWindow& window);
void addWindowMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);
void addToolBars(MainWindow& window);
void addStatusBar(MainWindow& window);

} // namespace cairn
