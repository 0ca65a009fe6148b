#include "editor/framework/tools/Tool.h"

#include "editor/headless/render/painters/Body.h"

namespace cairn {

void Tool::hover(const std::optional<Pointer>& pointer) {
    const bool same = pointer && hovered_ && pointer->cell == hovered_->cell && pointer->surface == hovered_->surface &&
                      pointer->modifiers == hovered_->modifiers;
    hovered_ = pointer;
    if (!same) emit changed();
}

Place Tool::placeHeldBy(const Pointer& pointer) const {
    const int size = workspace().agent().mobility.size;
    const Cell cell = size > 1 ? cellOfBodyAround(level().grid, size, pointer.ground) : pointer.cell;
    return {cell.x, cell.y, pointer.surface ? std::optional(pointer.surface->z) : std::nullopt};
}

} // namespace cairn
