#include "editor/tools/BrushTool.h"

#include "editor/tools/CellOutline.h"
#include "editor/tools/ToolOptions.h"
#include "engine/edit/Brushes.h"

namespace cairn {

void BrushTool::addOptions(QToolBar& bar) {
    constexpr int largest = 64;
    addNumberOption(bar, "size", tr("Size"), size_, 1, largest);
}

void BrushTool::press(const Pointer& pointer) {
    document().endGesture();
    stroke_ = strokeAt(pointer);
    done_ = {};
    last_ = pointer.cell;
    drag(pointer);
}

void BrushTool::drag(const Pointer& pointer) {
    if (!stroke_) return;
    CellSet fresh = strokeCells(level().grid, std::exchange(last_, pointer.cell), pointer.cell, size_);
    fresh.subtract(done_);
    if (fresh.empty()) return;
    done_.unite(fresh);
    Level draft = level();
    draft.columns.edit(fresh, stroke_->edit);
    document().preview(std::move(draft));
}

void BrushTool::finish() {
    if (const auto stroke = std::exchange(stroke_, std::nullopt)) document().commit(stroke->label);
}

void BrushTool::cancel() {
    if (std::exchange(stroke_, std::nullopt)) document().dropDraft();
}

void BrushTool::paint(QPainter& painter, const Projection& view) const {
    if (hovered()) paintOutline(painter, view, brushCells(view.grid(), hovered()->cell, size_), hovered()->floors);
}

} // namespace cairn
