#include "editor/headless/render/looks/BarrierProfile.h"

#include "engine/authoring/level/BarrierHeight.h"

namespace cairn {

BarrierProfile::BarrierProfile(BarrierLook::Form form, const Grid& grid, ColumnView column, std::size_t floor,
                               double along) {
    const double foot = column[floor].top, top = shownBarrierTop(grid, column, floor);
    const double height = std::min<double>(top - foot, shownBarrierHeight(grid));
    const auto at = [&](double share) { return foot + share * height; };
    pieces_[0] = {foot, top};
    if (form == BarrierLook::Door && along < 0.76) pieces_[0].bottom = at(0.84);
    if (form != BarrierLook::Fence) return;
    if (along > 0.84) {
        // Under a ceiling the end posts reach it, as those of a window do.
        if (floor + 1 == column.size()) pieces_[0].top = at(0.5);
    } else if (along < 0.1) {
        pieces_[0].top = at(0.44);
    } else {
        pieces_ = {{{at(0.35), at(0.44)}, {at(0.13), at(0.22)}}};
        count_ = 2;
    }
}

} // namespace cairn
