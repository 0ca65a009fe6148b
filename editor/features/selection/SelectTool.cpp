#include "editor/features/selection/SelectTool.h"

#include "editor/features/selection/Selection.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Painting.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/Areas.h"
#include "engine/authoring/edit/LayerGuards.h"
#include "engine/authoring/edit/Pieces.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace cairn {
namespace {

/// Shows columns of `source` where they would land: in their colours, or as a box if they are many.
void paintCarried(QPainter& painter, const Projection& view, const Level& source, const CellSet& cells, CellRect bounds,
                  const Placement& placement) {
    const Grid& grid = view.grid();
    if (cells.size() > 5000) {
        QPolygonF box;
        for (const Cell corner : {Cell{bounds.left, bounds.top}, Cell{bounds.right - 1, bounds.top},
                                  Cell{bounds.right - 1, bounds.bottom - 1}, Cell{bounds.left, bounds.bottom - 1}})
            box << view.toScreen(grid.centre(placement.cellOn(grid, source.grid, corner)), 0);
        paintPreviewPolygon(painter, box, Qt::white);
        return;
    }
    const FloorChoice floors{view.scene().options.slice};
    const LayerMask shown = ~hiddenLayers(source);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    cells.forEach([&](Cell cell) {
        const ColumnView column = source.columns.at(cell);
        const int floor = visibleFloor(column, floors.slice);
        if (floor < 0) return;
        const Layer* layer = source.terrainOf(column[floor].layers & shown);
        const Cell landed = placement.cellOn(grid, source.grid, cell);
        painter.setBrush(
            withAlpha(layer ? layerColor(*layer) : QColor(plainGroundColor), grid.contains(landed) ? 225 : 70));
        painter.drawConvexPolygon(view.outlineOf({landed.x, landed.y, column[floor].top}));
    });
    painter.restore();
    paintOutline(painter, view, placedCells(grid, source.grid, cells, placement), floors);
}

} // namespace

SelectTool::SelectTool(Workspace& workspace) : Tool(workspace, {"select", tr("Rectangular Select"), "select", "R"}) {
    showSelection(workspace);
}

QString SelectTool::hint() const {
    if (piece_) return tr("Click to put it down. X and Y flip it, Z turns it, and Escape drops it.");
    return tr("Drag to select; Shift adds and Ctrl subtracts. Drag the selection to move its columns.");
}

void SelectTool::startPasting(LevelPtr piece) {
    cancel();
    piece_ = std::move(piece);
    turns_ = {};
    carriedBounds_ = piece_->grid.bounds();
    carried_ = CellSet(carriedBounds_);
    if (carriedBounds_.area() < 250000) carried_ = solidCells(*piece_, carried_);
    emit changed();
}

void SelectTool::turnPiece(Turn turn) {
    turns_ = turns_.then(turn, level().grid);
    emit changed();
}

Placement SelectTool::pieceAt(Cell cell) const {
    return turns_.pinned(piece_->grid.axial({piece_->grid.width / 2, piece_->grid.height / 2}),
                         level().grid.axial(cell));
}

void SelectTool::putPieceDown(Cell cell) {
    const Placement placement = pieceAt(cell);
    const LevelPtr piece = piece_;
    CellSet covered;
    const auto paste = [&](Level& level, const Progress& progress) {
        const Level before = level;
        covered = pastePiece(level, *piece, placement, progress);
        requireUnlocked(before, covered);
    };
    if (!editCells(workspace(), tr("Paste"), piece->grid.bounds().area(), paste) || covered.empty()) return;
    cancel();
    selectCells(workspace(), std::move(covered));
}

void SelectTool::press(const Pointer& pointer) {
    justPasted_ = isPasting();
    if (piece_) {
        putPieceDown(pointer.cell);
        return;
    }
    const auto& selection = workspace().choices().selection;
    pressed_ = pointer;
    dragged_ = false;
    moving_ = selection && selection->contains(pointer.cell) &&
              !pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (moving_) {
        carried_ = *selection;
        carriedBounds_ = carried_.bounds();
    }
    emit changed();
}

void SelectTool::drag(const Pointer& pointer) {
    if (!pressed_) return;
    dragged_ = dragged_ || pointer.cell != pressed_->cell ||
               (pointer.pixel - pressed_->pixel).manhattanLength() >= QApplication::startDragDistance();
}

void SelectTool::release(const Pointer& pointer) {
    if (!pressed_) return;
    drag(pointer);
    const Pointer from = *pressed_;
    const Grid grid = level().grid;
    cancel();
    if (!dragged_ && !from.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        selectCells(workspace(), {});
    else if (moving_)
        moveSelection(workspace(), grid.axial(pointer.cell) - grid.axial(from.cell));
    else
        selectCells(workspace(), CellSet(rectBetween(from.cell, pointer.cell).clipped(grid.bounds())), from.modifiers);
}

void SelectTool::backOut() {
    if (!piece_ && !pressed_) selectCells(workspace(), {});
    cancel();
}

void SelectTool::rightClick(const Pointer& /*pointer*/) {
    backOut();
}

bool SelectTool::keyPress(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) backOut();
    return event.key() == Qt::Key_Escape;
}

void SelectTool::cancel() {
    pressed_.reset();
    piece_.reset();
    carried_ = {};
    emit changed();
}

void SelectTool::paint(QPainter& painter, const Projection& view) const {
    if (!hovered()) return;
    const Cell cell = hovered()->cell;
    const Grid& grid = view.grid();
    if (piece_)
        paintCarried(painter, view, *piece_, carried_, carriedBounds_, pieceAt(cell));
    else if (pressed_ && moving_)
        paintCarried(painter, view, view.level(), carried_, carriedBounds_,
                     {.shift = grid.axial(cell) - grid.axial(pressed_->cell)});
    else
        paintFigurePreview(painter, view, rectBetween(pressed_ ? pressed_->cell : cell, cell), false, hovered()->floors,
                           Qt::white);
}

std::unique_ptr<Tool> makeSelectTool(Workspace& workspace) {
    return std::make_unique<SelectTool>(workspace);
}

} // namespace cairn
