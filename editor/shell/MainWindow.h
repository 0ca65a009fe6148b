#pragma once

#include "editor/shell/Actions.h"
#include "editor/shell/Files.h"
#include "editor/shell/ViewArea.h"

#include <QMainWindow>

namespace cairn {

/// Holds the parts together. Each menu, the tool bars, the docks and the status bar are built in a file of their own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    ToolBox& tools() { return tools_; }
    Actions& commands() { return actions_; }
    Files& files() { return files_; }
    ViewArea& views() { return *views_; }
    TopView& canvas() { return views_->top(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();

    Workspace workspace_;
    ToolBox tools_{workspace_};
    Actions actions_{*this};
    Files files_{*this, workspace_};
    ViewArea* views_;
};

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addToolsMenu(MainWindow& window);
void addPlayMenu(MainWindow& window);
void addPanelsMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);
void addToolBars(MainWindow& window);
void addStatusBar(MainWindow& window);

} // namespace cairn
