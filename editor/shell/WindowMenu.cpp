#include "editor/shell/MainWindow.h"
#include "editor/shell/keys/Keymap.h"
#include "editor/shell/settings/Theme.h"

#include <QActionGroup>
#include <QMenuBar>

namespace cairn {
namespace {

void addThemeMenu(MainWindow& window, QMenu& parent) {
    QMenu& menu = *parent.addMenu(MainWindow::tr("&Theme"));
    QSettings& settings = window.profile().settings();
    const QString chosen = settings.value("theme", "system").toString();
    auto* group = new QActionGroup(&window);
    const auto add = [&](const QString& theme, const QString& text) {
        QAction* action =
            window.commands().addToggle(menu, {"window.theme." + theme, text}, [&settings, theme](bool /*on*/) {
                settings.setValue("theme", theme);
                applyTheme(theme);
            });
        group->addAction(action)->setChecked(theme == chosen);
    };
    add("system", MainWindow::tr("&System"));
    add("light", MainWindow::tr("&Light"));
    add("dark", MainWindow::tr("&Dark"));
    applyTheme(chosen);
}

} // namespace

void addWindowMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Window"));
    Actions& actions = window.commands();
    const auto turn = [&workspace = window.workspace()](int by) {
        if (const int count = workspace.tabCount()) workspace.switchTo((workspace.currentTab() + by + count) % count);
    };
    actions.add(menu, {"tab.next", MainWindow::tr("&Next Tab"), {"Ctrl+Tab"}}, [turn] { turn(1); });
    actions.add(menu, {"tab.previous", MainWindow::tr("&Previous Tab"), {"Ctrl+Shift+Tab"}}, [turn] { turn(-1); });
    menu.addSeparator();
    actions.add(menu, {"window.search", MainWindow::tr("Search &Actions…"), {"Ctrl+Shift+P"}},
                [&] { searchActions(window, actions); });
    actions.add(menu, {"window.keys", MainWindow::tr("&Keyboard Shortcuts…")},
                [&] { editKeys(window, window.keymap()); });
    addThemeMenu(window, menu);
    actions.add(menu, {"window.fullScreen", MainWindow::tr("&Full Screen"), {"F11"}},
                [&] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
}

} // namespace cairn
