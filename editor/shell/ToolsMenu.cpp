#include "editor/shell/MainWindow.h"

#include <QActionGroup>
#include <QMenuBar>

namespace cairn {

void addToolsMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Tools"));
    ToolBox& box = window.tools();
    auto* group = new QActionGroup(&window);
    for (const auto& [kind, tools] : box.groups()) {
        menu.addSeparator();
        for (const Tool* tool : tools) {
            const Tool::Info& info = tool->info();
            const auto pick = [&window, &box, &info](bool /*on*/) {
                window.views().setFocus(); // or a field would keep the keys
                box.pick(info.id);
            };
            QAction* action = window.commands().addToggle(
                menu, {QString("tool.") + info.id, info.name, {info.shortcut}, info.icon}, pick);
            group->addAction(action);
            const auto refresh = [&box, action, tool] { action->setChecked(&box.current() == tool); };
            QObject::connect(&box, &ToolBox::picked, action, refresh);
            refresh();
        }
    }
}

} // namespace cairn
