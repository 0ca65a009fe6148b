#include "editor/inspect/Inspect.h"
#include "editor/panels/Panels.h"
#include "editor/play/Play.h"
#include "editor/shell/MainWindow.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QVBoxLayout>

namespace cairn {
namespace {

struct PanelEntry {
    const char* id;
    QString title;
    QWidget* (*make)(Workspace&);
    const char* tabbedWith = nullptr; ///< the id of a panel listed before it
    Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    bool shown = true; ///< in the default layout
};

std::vector<PanelEntry> panelEntries() {
    return {
        {"layers", MainWindow::tr("Layers"), makeLayersPanel},
        {"agents", MainWindow::tr("Agents"), makeAgentsPanel, "layers"},
        {"grid", MainWindow::tr("Grid"), makeGridPanel, "layers"},
        {"blur", MainWindow::tr("Blur"), makeBlurPanel},
        {"routes", MainWindow::tr("Routes"), makeRoutesPanel},
        {"play", MainWindow::tr("Play"), makePlayPanel, "routes"},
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

} // namespace

void addPanelsMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Panels"));
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    std::map<std::string_view, QDockWidget*> docks;
    for (const PanelEntry& entry : panelEntries()) {
        auto* dock = docks[entry.id] = new QDockWidget(entry.title);
        dock->setObjectName(QString("dock.") + entry.id);
        dock->setWidget(toppedIfFixed(entry.make(window.workspace())));
        window.addDockWidget(entry.area, dock);
        if (!entry.shown) dock->hide();
        if (entry.tabbedWith) {
            window.tabifyDockWidget(docks.at(entry.tabbedWith), dock);
            docks.at(entry.tabbedWith)->raise();
        }
        window.commands().adopt(menu, dock->toggleViewAction(), {QString("panel.") + entry.id, entry.title});
    }
    window.resizeDocks({docks["layers"]}, {290}, Qt::Horizontal);
    window.resizeDocks({docks["layers"], docks["blur"], docks["routes"]}, {560, 1, 400}, Qt::Vertical);
}

} // namespace cairn
