#include "editor/features/selection/SelectTool.h"

#include "editor/features/selection/Selection.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/PiecePreview.h"
#include "engine/authoring/edit/terrain/Areas.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace cairn {

SelectTool::SelectTool(Workspace& workspace)
    : PieceTool(workspace, {"select", tr("Rectangular Select"), "select", "R"}) {
    showSelection(workspace);
}

QString SelectTool::hint() const {
    if (isCarrying()) return tr("Click to put it down.") + ' ' + carryingHint();
    return tr("Drag to select; Shift adds and Ctrl subtracts. Drag the selection to move it with its objects.");
}

void SelectTool::startPasting(LevelPtr piece) {
    cancel();
    carry(std::move(piece));
}

void SelectTool::putPieceDown(Cell cell) {
    auto pasted = putDown(tr("Paste"), cell, pastePiece);
    if (!pasted) return;
    cancel();
    selectCellsAndObjects(workspace(), std::move(pasted->cells), std::move(pasted->objects));
}

void SelectTool::doubleClick(const Pointer& pointer) {
    // A double click that pastes must not deselect what it has just put down.
    if (!justPasted_ && (isCarrying() || !selectCopyAt(workspace(), pointer.cell))) press(pointer);
}

void SelectTool::press(const Pointer& pointer) {
    justPasted_ = isCarrying();
    if (isCarrying()) {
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
    if (!isCarrying() && !pressed_) selectCells(workspace(), {});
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
    carry(nullptr);
    carried_ = {};
    emit changed();
}

void SelectTool::paint(QPainter& painter, const Projection& view) const {
    if (!hovered()) return;
    const Cell cell = hovered()->cell;
    const Grid& grid = view.grid();
    if (isCarrying())
        paintPiece(painter, view);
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
