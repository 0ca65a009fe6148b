#include "editor/shell/MainWindow.h"

#include <QActionGroup>
#include <QMenuBar>

namespace cairn {

void addToolsMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Tools"));
    ToolBox& box = window.tools();
    auto* group = new QActionGroup(&window);
    for (const auto& tool : box.tools()) {
        const Tool::Info& info = tool->info();
        QAction* action =
            window.commands().addToggle(menu, {QString("tool.") + info.id, info.name, {info.shortcut}, info.icon},
                                        [&box, &info](bool /*on*/) { box.pick(info.id); });
        group->addAction(action);
        const auto refresh = [&box, action, own = tool.get()] { action->setChecked(&box.current() == own); };
        QObject::connect(&box, &ToolBox::picked, action, refresh);
        refresh();
    }
}

} // namespace cairn
