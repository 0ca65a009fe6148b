#include "editor/framework/forms/RaisePanel.h"
#include "editor/shell/DockTabs.h"
#include "editor/shell/MainWindow.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QVBoxLayout>

#include <set>

namespace cairn {
namespace {

/// A form keeps to the top of its dock.
QWidget* toppedIfFixed(QWidget* panel) {
    if (panel->sizePolicy().verticalPolicy() != QSizePolicy::Fixed) return panel;
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(panel, 0, Qt::AlignTop);
    return holder;
}

void openWhenWanted(MainWindow& window, QDockWidget& dock, const PanelInfo& panel) {
    QObject::connect(&window.tools(), &ToolBox::picked, &dock, [&window, &dock, &panel] {
        const bool dismissed = panel.shown && dock.isHidden();
        if (!dismissed && panel.tools.contains(window.tools().current().info().id)) raisePanel(dock);
    });
    if (!panel.wanted) return;
    // Once for each level, so that it stays closed if the designer closes it.
    Workspace& workspace = window.workspace();
    const auto served = std::make_shared<std::set<const Document*>>();
    for (const auto changed : {&Workspace::levelChanged, &Workspace::analysisChanged})
        QObject::connect(&workspace, changed, &dock, [&workspace, &dock, &panel, served] {
            if (served->contains(&workspace.document()) || !panel.wanted(workspace)) return;
            served->insert(&workspace.document());
            if (dock.isHidden()) raisePanel(dock);
        });
    QObject::connect(&workspace, &Workspace::documentClosing, &dock,
                     [served](const Document& document) { served->erase(&document); });
}

void arrangeDocks(MainWindow& window) {
    const auto& panels = window.host().contributions().panels;
    const auto dockOf = [&](const PanelInfo& panel) { return window.findChild<QDockWidget*>("dock." + panel.id); };
    for (const auto& [order, panel] : panels) {
        dockOf(panel)->setFloating(false);
        window.removeDockWidget(dockOf(panel));
    }
    std::map<PanelPlace, QDockWidget*> firstTabs;
    for (const auto& [order, panel] : panels) {
        QDockWidget* dock = dockOf(panel);
        window.addDockWidget(panel.place == PanelPlace::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea,
                             dock);
        if (const auto [first, isFirst] = firstTabs.emplace(panel.place, dock); !isFirst)
            window.tabifyDockWidget(first->second, dock);
        dock->setVisible(panel.shown);
    }
    for (const auto& [place, dock] : firstTabs)
        dock->raise();
    QDockWidget *upper = firstTabs.at(PanelPlace::UpperRight), *lower = firstTabs.at(PanelPlace::LowerRight);
    window.resizeDocks({upper}, {320}, Qt::Horizontal);
    window.resizeDocks({upper, lower}, {540, 460}, Qt::Vertical);
}

} // namespace

void addPanelsMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Panels"));
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const auto& [order, panel] : window.host().contributions().panels) {
        auto* dock = new QDockWidget(panel.title, &window);
        dock->setObjectName("dock." + panel.id);
        dock->setWidget(toppedIfFixed(panel.make(window.workspace())));
        window.commands().adopt(menu, dock->toggleViewAction(), {"panel." + panel.id, panel.title});
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        openWhenWanted(window, *dock, panel);
    }
    menu.addSeparator();
    window.commands().add(menu, {"panel.reset", MainWindow::tr("&Reset Layout")}, [&window] { arrangeDocks(window); });
    tidyDockTabs(window);
    arrangeDocks(window);
}

} // namespace cairn
