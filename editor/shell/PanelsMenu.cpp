#include "editor/features/inspect/Inspect.h"
#include "editor/features/objects/Objects.h"
#include "editor/features/overview/HistoryPanel.h"
#include "editor/features/overview/Minimap.h"
#include "editor/features/play/Play.h"
#include "editor/features/terrain/Panels.h"
#include "editor/shell/DockTabs.h"
#include "editor/shell/MainWindow.h"

#include <QDockWidget>
#include <QGroupBox>
#include <QMenuBar>
#include <QVBoxLayout>

namespace cairn {
namespace {

struct PanelEntry {
    const char* id;
    QString title;
    std::function<QWidget*(Workspace&)> make;
    const char* tabbedWith = nullptr; ///< the id of a panel listed before it
    Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    bool shown = true; ///< in the default layout
};

QWidget* makeGridAndBlur(Workspace& workspace) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(makeGridPanel(workspace));
    auto* blur = new QGroupBox(MainWindow::tr("Penalty blur"));
    blur->setFlat(true);
    auto* inside = new QVBoxLayout(blur);
    inside->setContentsMargins(0, 0, 0, 0);
    inside->addWidget(makeBlurPanel(workspace));
    column->addWidget(blur);
    column->addStretch(1);
    return both;
}

std::vector<PanelEntry> panelEntries(MainWindow& window) {
    const auto makeMinimap = [&window](Workspace& workspace) { return new Minimap(workspace, window.canvas()); };
    return {
        {"layers", MainWindow::tr("Layers"), makeLayersPanel},
        {"agents", MainWindow::tr("Agents"), makeAgentsPanel, "layers"},
        {"grid", MainWindow::tr("Grid"), makeGridAndBlur, "layers"},
        {"routes", MainWindow::tr("Routes"), makeRoutesPanel},
        {"objects", MainWindow::tr("Objects"), makeObjectsPanel, "routes"},
        {"problems", MainWindow::tr("Problems"), makeProblemsPanel, "routes"},
        {"play", MainWindow::tr("Play"), makePlayPanel, "routes"},
        {"minimap", MainWindow::tr("Minimap"), makeMinimap, "layers"},
        {"history", MainWindow::tr("History"), makeHistoryPanel, "routes", Qt::RightDockWidgetArea, false},
        {"column", MainWindow::tr("Column"), makeColumnPanel, "layers"},
        {"section", MainWindow::tr("Section"), makeSectionPanel, nullptr, Qt::BottomDockWidgetArea, false},
    };
}

/// A form keeps to the top of its dock.
QWidget* toppedIfFixed(QWidget* panel) {
    if (panel->sizePolicy().verticalPolicy() != QSizePolicy::Fixed) return panel;
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(panel, 0, Qt::AlignTop);
    return holder;
}

void arrangeDocks(MainWindow& window) {
    const auto dockOf = [&](const char* id) { return window.findChild<QDockWidget*>(QString("dock.") + id); };
    const std::vector<PanelEntry> entries = panelEntries(window);
    for (const PanelEntry& entry : entries) {
        dockOf(entry.id)->setFloating(false);
        window.removeDockWidget(dockOf(entry.id));
    }
    for (const PanelEntry& entry : entries) {
        QDockWidget* dock = dockOf(entry.id);
        window.addDockWidget(entry.area, dock);
        if (entry.tabbedWith) window.tabifyDockWidget(dockOf(entry.tabbedWith), dock);
        dock->setVisible(entry.shown);
    }
    for (const PanelEntry& entry : entries)
        if (!entry.tabbedWith) dockOf(entry.id)->raise();
    window.resizeDocks({dockOf("layers")}, {320}, Qt::Horizontal);
    window.resizeDocks({dockOf("layers"), dockOf("routes")}, {540, 460}, Qt::Vertical);
}

} // namespace

void addPanelsMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Panels"));
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const PanelEntry& entry : panelEntries(window)) {
        auto* dock = new QDockWidget(entry.title, &window);
        dock->setObjectName(QString("dock.") + entry.id);
        dock->setWidget(toppedIfFixed(entry.make(window.workspace())));
        window.commands().adopt(menu, dock->toggleViewAction(), {QString("panel.") + entry.id, entry.title});
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
    menu.addSeparator();
    window.commands().add(menu, {"panel.reset", MainWindow::tr("&Reset Layout")}, [&window] { arrangeDocks(window); });
    tidyDockTabs(window);
    arrangeDocks(window);
}

} // namespace cairn
