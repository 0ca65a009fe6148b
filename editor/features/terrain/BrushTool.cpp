#include "editor/features/terrain/BrushTool.h"

#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/edit/terrain/Areas.h"
#include "engine/authoring/edit/terrain/Brushes.h"

#include <QSpinBox>
#include <QToolBar>

namespace cairn {
namespace {

/// About how many cells a line's brush looks at on its way.
std::size_t lineWork(Cell from, Cell to, int size) {
    const CellRect box = rectBetween(from, to);
    return static_cast<std::size_t>(box.width() + box.height()) * size * size;
}

} // namespace

BrushTool::BrushTool(Workspace& workspace, Info info)
    : Tool(workspace, std::move(info)), settings_(BrushSettings::of(workspace)) {
    connect(&settings_, &BrushSettings::changed, this, &Tool::changed);
    connect(&workspace, &Workspace::documentSwitched, this, [this] { last_.reset(); });
}

void BrushTool::addOptions(QToolBar& bar) {
    constexpr int largest = 64;
    sizeOption_ = addNumberOption(bar, "size", tr("Size"), size_, 1, largest, [this](int cells) {
        size_ = cells;
        emit changed();
    });
    sizeOption_->setToolTip(tr("Cells across the brush"));
    figureOptions_ = settings_.addFigureOptions(bar);
    if (frays()) settings_.addFrayingOption(bar);
}

void BrushTool::growBy(int cells) {
    sizeOption_->setValue(size_ + cells);
}

void BrushTool::modeChanged() {
    for (QAction* option : figureOptions_)
        option->setEnabled(!joinsTwoPoints());
    emit changed();
}

QColor BrushTool::tint() const {
    return usesChosenLayer() ? chosenLayerColor(workspace()) : QColor(Qt::white);
}

// In a tilted view the pointer can be near the horizon, a very long walk away.
Cell BrushTool::nearMap(Cell cell) const {
    const CellRect reach = level().grid.bounds().grown(maxGridSide);
    return {std::clamp(cell.x, reach.left, reach.right), std::clamp(cell.y, reach.top, reach.bottom)};
}

CellSet BrushTool::lineCells(Cell from, Cell to) const {
    return strokeCells(level().grid, nearMap(from), nearMap(to), size_);
}

void BrushTool::press(const Pointer& pointer) {
    document().endGesture();
    cancel();
    if (usesChosenLayer() && !mayUseChosenLayer(workspace())) return;
    if (!isFreehand()) {
        corner_ = pointer;
        emit changed();
        return;
    }
    if (!pointer.modifiers.testFlag(Qt::ShiftModifier)) last_.reset();
    constexpr std::size_t longLine = 1000000;
    if (last_ && lineWork(nearMap(*last_), nearMap(pointer.cell), size_) > longLine) {
        Pointer from = pointer;
        from.cell = std::exchange(*last_, pointer.cell);
        applyFigure(from, pointer);
        return;
    }
    aimStroke(pointer);
    done_ = {};
    before_ = document().level();
    drag(pointer);
}

void BrushTool::aimStroke(const Pointer& start) {
    start_ = start;
    stroke_ = strokeBetween(start, start);
}

BrushDepth BrushTool::withFraying(BrushDepth depth, int width) const {
    if (!frays() || joinsTwoPoints() || settings_.ragged() + settings_.scatter() == 0) return depth;
    const auto stroke = static_cast<std::uint32_t>(document().history().position());
    return frayed(level().grid, std::move(depth), {settings_.ragged() / 100.0, settings_.scatter() / 100.0, stroke},
                  width);
}

/// Returns those of the cells that are deeper under the brush than they have been.
CellSet BrushTool::deepen(const CellSet& cells, const BrushDepth& depth) {
    CellSet deeper;
    cells.forEach([&](Cell cell) {
        double& deepest = depths_.try_emplace(cell, -1).first->second;
        if (const double now = depth(cell); now > deepest) {
            deepest = now;
            deeper.insert(cell);
        }
    });
    return deeper;
}

void BrushTool::drag(const Pointer& pointer) {
    if (!stroke_) return;
    // In 3D the pointer climbs hills and enters caves, and the brush goes to the floor that it is on.
    if (pointer.floors.nearZ && pointer.floors.nearZ != start_.floors.nearZ) {
        start_.floors = pointer.floors;
        aimStroke(start_);
    }
    const Cell from = std::exchange(last_, pointer.cell).value_or(pointer.cell);
    CellSet fresh = lineCells(from, pointer.cell);
    ColumnMap::Edit edit = stroke_->edit;
    const BrushDepth depth = withFraying(strokeDepth(level().grid, nearMap(from), nearMap(pointer.cell), size_), size_);
    const std::optional<Relief> soft = relief(start_);
    if (soft)
        edit = withRelief(*before_, edit, *soft, depth);
    else
        fresh.subtract(done_);
    fresh = deepen(fresh, depth);
    if (fresh.empty()) return;
    done_.unite(fresh);
    Level draft = level();
    draft.columns.edit(fresh, confined(workspace(), edit));
    document().preview(std::move(draft));
}

void BrushTool::release(const Pointer& pointer) {
    const std::optional<Pointer> corner = corner_;
    finish();
    if (corner) applyFigure(*corner, pointer);
}

void BrushTool::applyFigure(const Pointer& from, const Pointer& to) {
    const Stroke stroke = strokeBetween(from, to);
    const Cell first = nearMap(from.cell), second = nearMap(to.cell);
    const CellRect box = rectBetween(first, second), onMap = box.clipped(level().grid.bounds());
    const bool line = drawsLines(), ellipse = settings_.figure() == BrushSettings::Ellipse;
    const int size = size_;
    ColumnMap::Edit edit = stroke.edit;
    const BrushDepth depth =
        line ? withFraying(strokeDepth(level().grid, first, second, size), size)
             : withFraying(figureDepth(level().grid, box, ellipse), std::min(box.width(), box.height()));
    // A stroke with no label has been refused.
    if (const std::optional<Relief> soft = relief(from); soft && !stroke.label.isEmpty())
        edit = withRelief(level(), edit, *soft, depth);
    edit = confined(workspace(), [depth, edit](Cell cell, Column& column) {
        if (depth(cell) >= 0) edit(cell, column);
    });
    editCells(workspace(), stroke.label, line ? lineWork(first, second, size) : onMap.area(),
              [&](Level& level, const Progress& progress) {
                  CellSet cells;
                  if (line)
                      cells = strokeCells(level.grid, first, second, size);
                  else
                      cells = ellipse ? ellipseCells(level.grid, box, stage(progress, 0, 0.4)) : CellSet(onMap);
                  level.columns.edit(cells, edit, stage(progress, 0.4, 1));
              });
}

void BrushTool::rightClick(const Pointer& pointer) {
    pickLayer(workspace(), pointer);
}

void BrushTool::finish() {
    if (const auto stroke = std::exchange(stroke_, std::nullopt)) document().commit(stroke->label);
    cancel();
}

void BrushTool::cancel() {
    before_.reset();
    depths_.clear();
    if (std::exchange(stroke_, std::nullopt)) document().dropDraft();
    if (std::exchange(corner_, std::nullopt)) emit changed();
}

void BrushTool::paint(QPainter& painter, const Projection& view) const {
    if (!hovered()) return;
    const Pointer& pointer = *hovered();
    const CellSet* selection = workspace().choices().selection.get();
    const FloorChoice& floors = corner_ ? corner_->floors : pointer.floors;
    const Cell to = nearMap(pointer.cell);
    Cell from = corner_ ? nearMap(corner_->cell) : to;
    if (!drawsLines()) {
        paintFigurePreview(painter, view, rectBetween(from, to), settings_.figure() == BrushSettings::Ellipse, floors,
                           tint(), selection);
        return;
    }
    if (stroke_) {
        paintOutline(painter, view, lineCells(to, to), floors);
        return;
    }
    if (isFreehand() && last_ && pointer.modifiers.testFlag(Qt::ShiftModifier)) from = nearMap(*last_);
    constexpr std::size_t mostWork = 100000;
    if (lineWork(from, to, size_) > mostWork) {
        painter.setPen(roundPen(withAlpha(tint(), 130), size_ * view.scale()));
        painter.drawLine(view.centreOf(view.level().spotOf({from.x, from.y, floors.nearZ})),
                         view.centreOf(view.level().spotOf({to.x, to.y, floors.nearZ})));
        from = to;
    }
    paintPreview(painter, view, lineCells(from, to), floors, tint(), selection);
}

} // namespace cairn
