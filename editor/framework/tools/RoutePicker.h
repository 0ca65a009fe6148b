#pragma once

#include "editor/framework/tools/Tool.h"

namespace cairn {

struct LineHit {
    std::size_t segment = 0; ///< from the point with this index to the next
    Spot spot;               ///< under the pointer, at the height of the nearer end
    double away = 0;         ///< in cells
};

/// Finds where lines on the shown storey pass near the pointer.
struct RoutePicker {
    const Workspace& workspace;
    const Pointer& pointer;
    double reach = 0; ///< in cells

    /// The nearest segment.
    std::optional<LineHit> onLine(const std::vector<Place>& points, bool loop) const;
    /// A route that is not selected shows only its smoothed path, which may run far from what was drawn.
    std::optional<LineHit> onSmoothedPath(const Route& route) const;
};

} // namespace cairn
