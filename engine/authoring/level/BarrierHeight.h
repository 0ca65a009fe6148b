#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Under open sky a barrier has no end, so pictures and meshes give it this many steps: a cell and a half.
inline int shownBarrierHeight(const Grid& grid) {
    return static_cast<int>(std::lround(std::clamp(1.5 * grid.cellSize / grid.heightUnit, 2.0, 1000.0)));
}

/// Where a surface's barriers are shown to end.
inline int shownBarrierTop(const Grid& grid, ColumnView column, std::size_t floor) {
    return floor + 1 < column.size() ? column[floor + 1].bottom : column[floor].top + shownBarrierHeight(grid);
}

} // namespace cairn
