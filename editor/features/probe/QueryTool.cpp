#include "editor/features/probe/QueryTool.h"

#include "editor/framework/forms/Icons.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "engine/runtime/grid/LineWalk.h"

#include <QActionGroup>
#include <QToolBar>

namespace cairn {
namespace {

constexpr QRgb zoneOfControlColor = 0xFF0B63C5;
constexpr QRgb dangerColor = 0xFFE02424;
constexpr double dangerBrushRadius = 2.3;

struct BrushButton {
    const char* id;
    QString name;
    QString tip;
};

BrushButton buttonFor(QueryTool::Brush brush) {
    const std::array<BrushButton, 3> buttons{
        {{"blocker", Tool::tr("Blocker"), Tool::tr("Drop blockers, such as other units: nothing passes them")},
         {"zone", Tool::tr("Zone of control"), Tool::tr("Paint zones of control: a move that enters one ends there")},
         {"danger", Tool::tr("Danger"), Tool::tr("Paint danger: each move into it costs extra")}}};
    return buttons[static_cast<std::size_t>(brush)];
}

void paintBlocker(QPainter& painter, QPointF centre, double radius) {
    painter.setPen(QPen(Qt::white, std::min(1.5, radius / 4)));
    painter.setBrush(QColor(inkColor));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(roundPen(Qt::white, radius / 3));
    painter.drawLine(centre - QPointF(radius * 0.45, 0), centre + QPointF(radius * 0.45, 0));
}

void paintZoneOfControl(QPainter& painter, const QPolygonF& outline, double width) {
    painter.setPen(QPen(QColor(zoneOfControlColor), width));
    painter.setBrush(QBrush(zoneOfControlColor, Qt::BDiagPattern));
    painter.drawPolygon(outline);
}

void paintConditionMark(QPainter& painter, const Projection& view, Spot spot, const PaintedConditions::Mark& mark) {
    const double size = view.hidesSpot(spot) ? 0.4 : 1;
    if (mark.extra > 0) {
        const double strength = costValue(mark.extra) / (costValue(mark.extra) + 30);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(dangerColor, static_cast<int>(25 + 200 * strength)));
        painter.drawConvexPolygon(view.outlineOf(spot, size));
    }
    if (mark.halts) paintZoneOfControl(painter, view.outlineOf(spot, 0.86 * size), view.scale() < 12 ? 1 : 2);
    if (mark.closed) paintBlocker(painter, view.centreOf(spot), std::max(2.0, view.scale() * 0.4 * size));
}

} // namespace

QueryTool::QueryTool(Workspace& workspace, Info info)
    : Tool(workspace, std::move(info)), painted_(PaintedConditions::of(workspace)) {
    for (const auto signal : {&Workspace::analysisChanged, &Workspace::choicesChanged})
        connect(&workspace, signal, this, &QueryTool::ask);
    connect(&workspace, &Workspace::aboutToSwitch, this, &QueryTool::dropQuery);
    connect(&painted_, &PaintedConditions::changed, this, &QueryTool::ask);
    connect(&painted_, &PaintedConditions::changed, this, &Tool::changed);
}

QString QueryTool::hint() const {
    if (!brush_) return queryHint();
    return tr("%1: drag to paint, Ctrl+drag to erase. It is not saved. Escape puts the brush away.")
        .arg(buttonFor(*brush_).name);
}

void QueryTool::addBrushes(QToolBar& bar, std::initializer_list<Brush> brushes) {
    const auto addButton = [&](const char* id, const QString& name, const QString& tip) {
        QAction* action = bar.addAction(themedIcon(id), name);
        action->setToolTip(tip);
        bar.widgetForAction(action)->setObjectName(QString("conditions.") + id);
        return action;
    };
    bar.addSeparator();
    buttons_ = new QActionGroup(&bar);
    buttons_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Brush brush : brushes) {
        const BrushButton button = buttonFor(brush);
        QAction* action = buttons_->addAction(addButton(button.id, button.name, button.tip));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, brush](bool on) {
            if (on || brush_ == brush) brush_ = on ? std::optional(brush) : std::nullopt;
            emit changed();
        });
        if (brush != Brush::Danger) continue;
        QSpinBox* cost = addNumberOption(bar, "conditions.extra", tr("Extra"), danger_, 1, 9999);
        showNumberOption(cost, false);
        connect(action, &QAction::toggled, this, [cost](bool on) { showNumberOption(cost, on); });
    }
    QAction* clear = addButton("clear-marks", tr("Clear"), tr("Remove all blockers, zones of control and danger"));
    clear->setVisible(false);
    connect(clear, &QAction::triggered, &painted_, &PaintedConditions::clear);
    connect(&painted_, &PaintedConditions::changed, clear,
            [this, clear] { clear->setVisible(!painted_.marks().empty()); });
}

Asker QueryTool::asker() const {
    const NavGraphPtr graph = workspace().analysis().graph(workspace().agent().name);
    return {graph, workspace().choices().view.closed, graph ? painted_.conditionsOn(graph) : nullptr};
}

void QueryTool::putBrushAway() {
    strokeAt_.reset();
    if (QAction* on = buttons_ ? buttons_->checkedAction() : nullptr) on->setChecked(false);
}

void QueryTool::begin() {
    current_ = true;
    putBrushAway();
    ask();
}

void QueryTool::end() {
    current_ = false;
    leave();
}

void QueryTool::cancel() {
    if (brush_)
        putBrushAway();
    else
        dropQuery();
}

void QueryTool::press(const Pointer& pointer) {
    strokeAt_.reset();
    if (!brush_ || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        if (pointer.surface) pick(pointer);
        return;
    }
    const PaintedConditions::Mark under = pointer.surface ? painted_.at(*pointer.surface) : PaintedConditions::Mark{};
    erasing_ = pointer.modifiers.testFlag(Qt::ControlModifier) || (brush_ == Brush::Blocker && under.closed) ||
               (brush_ == Brush::Zone && under.halts);
    stroke(pointer);
}

void QueryTool::drag(const Pointer& pointer) {
    if (brush_ && strokeAt_) stroke(pointer);
    if (!brush_ && pointer.surface && !pointer.modifiers.testFlag(Qt::ShiftModifier)) slide(pointer);
}

std::vector<Cell> QueryTool::cellsUnderBrush(Cell centre) const {
    const Grid& grid = level().grid;
    std::vector<Cell> cells;
    CellRect::of(centre).grown(brush_ == Brush::Danger ? 3 : 0).clipped(grid.bounds()).forEach([&](Cell cell) {
        if (distance(grid.centre(cell), grid.centre(centre)) <= dangerBrushRadius) cells.push_back(cell);
    });
    return cells;
}

void QueryTool::stroke(const Pointer& pointer) {
    const Grid& grid = level().grid;
    // In 3D the pointer can be almost at the horizon.
    if (!grid.bounds().grown(64).contains(pointer.cell)) return;
    PaintedConditions::Marks marks;
    for (const Cell centre : cellsAlong(grid, strokeAt_.value_or(pointer.cell), pointer.cell))
        for (const Cell cell : cellsUnderBrush(centre)) {
            const ColumnView column = level().columns.at(cell);
            const int floor = pointer.floors.floorIn(column);
            if (floor < 0) continue;
            const Spot spot{cell.x, cell.y, column[floor].top};
            PaintedConditions::Mark& mark = marks.try_emplace(spot, painted_.at(spot)).first->second;
            // Danger fades towards the brush's rim, as an influence map does round a threat.
            const double share = 1 - distance(grid.centre(cell), grid.centre(centre)) / (dangerBrushRadius + 1);
            if (brush_ == Brush::Blocker) mark.closed = !erasing_;
            if (brush_ == Brush::Zone) mark.halts = !erasing_;
            if (brush_ == Brush::Danger) mark.extra = erasing_ ? 0 : std::max(mark.extra, toCost(danger_ * share));
        }
    strokeAt_ = pointer.cell;
    painted_.set(marks);
}

void QueryTool::paintTint(QPainter& painter, const Projection& view) const {
    painter.save();
    paintAnswer(painter, view);
    const CellRect visible = view.visibleCells();
    for (const auto& [spot, mark] : painted_.marks())
        if (visible.contains(spot.cell()) && isOnShownStorey(view.level(), view.scene().options, spot))
            paintConditionMark(painter, view, spot, mark);
    painter.restore();
}

void QueryTool::paintPointer(QPainter& painter, const Projection& view) const {
    const std::optional<Pointer>& pointer = hovered();
    if (!pointer || !view.grid().contains(pointer->cell)) return;
    const Place held = placeHeldBy(*pointer);
    const int size = workspace().agent().mobility.size;
    CellSet cells(brush_ ? CellRect{} : CellRect{held.x, held.y, held.x + size, held.y + size});
    if (brush_)
        for (const Cell cell : cellsUnderBrush(pointer->cell))
            cells.insert(cell);
    paintOutline(painter, view, cells, pointer->floors);
}

std::optional<Legend> QueryTool::legend() const {
    Legend legend = answerLegend();
    const auto any = [this](auto has) {
        return std::ranges::any_of(painted_.marks(), [has](const auto& each) { return each.second.*has != 0; });
    };
    if (any(&PaintedConditions::Mark::closed))
        legend.entries.push_back({buttonFor(Brush::Blocker).name, [](QPainter& painter, const QRectF& box) {
                                      paintBlocker(painter, box.center(), box.height() / 2);
                                  }});
    if (any(&PaintedConditions::Mark::halts))
        legend.entries.push_back({buttonFor(Brush::Zone).name,
                                  [](QPainter& painter, const QRectF& box) { paintZoneOfControl(painter, box, 1); }});
    if (any(&PaintedConditions::Mark::extra))
        legend.entries.push_back(swatchEntry(buttonFor(Brush::Danger).name, withAlpha(dangerColor, 150)));
    if (legend.title.isEmpty() && legend.entries.empty()) return std::nullopt;
    if (legend.title.isEmpty()) legend.title = tr("Not saved");
    return legend;
}

void togglePlace(std::vector<Place>& places, const Place& place) {
    if (std::erase(places, place) == 0) places.push_back(place);
}

void paintStartDot(QPainter& painter, const Projection& view, const Place& place, const QColor& color) {
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(color);
    painter.drawEllipse(BodyProjection(view).centreOf(view.level().spotOf(place)), 6, 6);
}

void paintGoalFlags(QPainter& painter, const Projection& view, std::span<const Place> goals, const QColor& color) {
    for (const Place& goal : goals) {
        const QPointF foot = BodyProjection(view).centreOf(view.level().spotOf(goal));
        const QPolygonF flag{foot, foot + QPointF(0, -20), foot + QPointF(14, -14), foot + QPointF(0, -8)};
        painter.setBrush(color);
        for (const QPen& pen : {roundPen(Qt::white, 5), roundPen(color, 2)}) {
            painter.setPen(pen);
            painter.drawPolygon(flag);
        }
    }
}

} // namespace cairn
