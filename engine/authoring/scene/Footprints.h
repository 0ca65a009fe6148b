#pragma once

#include "engine/runtime/grid/Grid.h"

#include <span>
#include <vector>

namespace cairn {

/// From one column of centres to the next, and from one row to the next.
inline Point spacingOf(const Grid& grid) {
    return {grid.shiftsColumns() ? hexRowSpacing : 1, grid.shiftsRows() ? hexRowSpacing : 1};
}

/// What one flat shape does to a grid: it covers the cells whose centres are inside it, and cuts the sides between two
/// other centres where it touches the line that joins them.
struct WallFootprint {
    struct Run {
        Cell first;
        int length = 1; ///< along x
    };

    std::vector<Run> covered;
    std::vector<std::pair<Cell, int>> cut; ///< a cell, and one of the first half of its sides
};

enum class Tracing : std::uint8_t { Inside, Polygon, Line };

/// The points are in the grid's units. Only the cells `within` are looked at, and they may lie off the map. `Inside`
/// cuts nothing, and a `Line` covers nothing.
WallFootprint footprintOf(std::span<const Point> points, Tracing tracing, const Grid& grid, CellRect within);

} // namespace cairn
