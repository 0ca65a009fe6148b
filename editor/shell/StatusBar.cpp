#include "editor/shell/MainWindow.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>

namespace cairn {
namespace {

QString describePointer(const Workspace& workspace, const Pointer& pointer) {
    const Level& level = workspace.level();
    if (!level.grid.contains(pointer.cell)) return {};
    QStringList parts{QString("%1, %2").arg(pointer.cell.x).arg(pointer.cell.y)};
    const ColumnView column = level.columns.at(pointer.cell);
    if (pointer.surface && !column.empty()) {
        const Span& span = column[floorAt(column, pointer.surface->z)];
        const Layer* terrain = level.terrainOf(span.layers);
        parts << MainWindow::tr("height %1").arg(span.top)
              << (terrain ? QString::fromStdString(terrain->name).left(24) : MainWindow::tr("plain ground"));
        if (const NavGraphPtr graph = workspace.analysis().graph(workspace.agent().name)) {
            const NodeId node = graph->nodeAt(placeOf(*pointer.surface));
            parts << (node == noNode ? MainWindow::tr("cannot stand")
                                     : MainWindow::tr("penalty %1").arg(penaltyValue(graph->surface(node).penalty)));
        }
    }
    if (column.size() > 1) parts << MainWindow::tr("%1 floors").arg(column.size());
    return parts.join("  ·  ");
}

QLabel* makeStatusLabel(const char* id) {
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setContentsMargins(6, 0, 6, 0);
    return label;
}

QWidget* makeActivityBar(Workspace& workspace) {
    auto* bar = new QProgressBar;
    bar->setObjectName("status.activity");
    bar->setFixedSize(170, bar->fontMetrics().height() + 2);
    bar->hide();
    auto* timer = new QTimer(bar);
    QObject::connect(timer, &QTimer::timeout, bar, [&workspace, bar] {
        const auto activity = workspace.analysis().activity();
        bar->setVisible(activity.has_value());
        if (!activity) return;
        bar->setFormat(activity->progress < 0 ? activity->label : activity->label + " %p%");
        bar->setValue(std::max(0, qRound(activity->progress * 100)));
    });
    timer->start(150);
    return bar;
}

} // namespace

void addStatusBar(MainWindow& window) {
    QStatusBar& bar = *window.statusBar();
    Workspace& workspace = window.workspace();
    QLabel *hint = makeStatusLabel("status.hint"), *cell = makeStatusLabel("status.cell"),
           *zoom = makeStatusLabel("status.zoom");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar.setSizeGripEnabled(false);
    bar.addWidget(hint, 1);
    for (QWidget* widget : window.host().contributions().statusWidgets)
        bar.addPermanentWidget(widget);
    bar.addPermanentWidget(makeActivityBar(workspace));
    bar.addPermanentWidget(cell);
    bar.addPermanentWidget(zoom);

    // Qt hides the hint for a message, but may show it again while the message is still there.
    const auto showHint = [&window, &bar, hint] {
        hint->setText(bar.currentMessage().isEmpty() ? window.tools().current().hint() : QString());
    };
    QObject::connect(&bar, &QStatusBar::messageChanged, hint, showHint);
    QObject::connect(&window.tools(), &ToolBox::changed, hint, showHint);
    showHint();
    QObject::connect(&workspace, &Workspace::messageWanted, &bar,
                     [&bar](const QString& text) { bar.showMessage(text, 5000); });
    const auto last = std::make_shared<std::optional<Pointer>>();
    const auto showCell = [&workspace, cell, last] {
        cell->setText(*last ? describePointer(workspace, **last) : QString());
    };
    QObject::connect(&workspace, &Workspace::analysisChanged, cell, showCell);
    for (LevelView* view : window.findChildren<LevelView*>()) {
        QObject::connect(view, &LevelView::pointerMoved, cell, [last, showCell](const std::optional<Pointer>& pointer) {
            *last = pointer;
            showCell();
        });
        const auto showZoom = [view, zoom] {
            if (view->isHidden()) return;
            constexpr double fullSize = 32; // pixels to a cell
            const double percent = view->projection()->scale() / fullSize * 100;
            zoom->setText(MainWindow::tr("%1%").arg(percent, 0, 'f', percent < 10 ? 1 : 0));
        };
        QObject::connect(view, &LevelView::cameraChanged, zoom, showZoom);
        QObject::connect(view, &LevelView::pointerMoved, zoom, showZoom);
    }
}

} // namespace cairn
