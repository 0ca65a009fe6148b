#include "editor/framework/tools/Tool.h"

namespace cairn {

void Tool::hover(const std::optional<Pointer>& pointer) {
    const bool same = pointer && hovered_ && pointer->cell == hovered_->cell && pointer->surface == hovered_->surface &&
                      pointer->modifiers == hovered_->modifiers;
    hovered_ = pointer;
    if (!same) emit changed();
}

} // namespace cairn
