#include "editor/shell/DockTabs.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QProxyStyle>
#include <QTabBar>
#include <QTimer>

namespace cairn {
namespace {

/// Leaves room for five labels over a narrow dock.
class NarrowTabs final : public QProxyStyle {
public:
    NarrowTabs() : QProxyStyle("fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

void showDockMenu(QMainWindow& window, QTabBar& bar, QPoint pixel) {
    const auto docks = window.findChildren<QDockWidget*>();
    const auto found = std::ranges::find(docks, bar.tabText(bar.tabAt(pixel)), &QWidget::windowTitle);
    if (found == docks.end()) return;
    QDockWidget* dock = *found;
    QMenu menu;
    menu.addAction(QObject::tr("&Float"), dock, [dock, at = bar.mapToGlobal(pixel)] {
        dock->setFloating(true);
        dock->move(at - QPoint(dock->width(), 0));
    });
    menu.addAction(QObject::tr("&Close"), dock, &QWidget::close);
    menu.exec(bar.mapToGlobal(pixel));
}

void tidyDocksNow(QMainWindow& window) {
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        const bool tabbed =
            !dock->isFloating() && !std::ranges::all_of(window.tabifiedDockWidgets(dock), &QWidget::isHidden);
        QWidget* blank = dock->titleBarWidget();
        if (tabbed == (blank != nullptr)) continue;
        dock->setTitleBarWidget(tabbed ? new QWidget : nullptr);
        delete blank;
    }
    for (QTabBar* bar : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (bar->contextMenuPolicy() == Qt::CustomContextMenu) continue;
        auto* style = new NarrowTabs;
        style->setParent(bar);
        bar->setStyle(style);
        bar->setExpanding(true);
        bar->setElideMode(Qt::ElideNone);
        bar->setUsesScrollButtons(true);
        bar->setContextMenuPolicy(Qt::CustomContextMenu);
        QObject::connect(bar, &QWidget::customContextMenuRequested, bar,
                         [&window, bar](QPoint pixel) { showDockMenu(window, *bar, pixel); });
    }
}

} // namespace

void tidyDockTabs(QMainWindow& window) {
    // The signals come while the layout is still changing.
    auto* timer = new QTimer(&window);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, &window, [&window] { tidyDocksNow(window); });
    const auto later = [timer] { timer->start(); };
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        QObject::connect(dock, &QDockWidget::visibilityChanged, timer, later);
        QObject::connect(dock, &QDockWidget::topLevelChanged, timer, later);
        QObject::connect(dock, &QDockWidget::dockLocationChanged, timer, later);
    }
}

} // namespace cairn
