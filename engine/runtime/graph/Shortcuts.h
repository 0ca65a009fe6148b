#pragma once

#include "engine/runtime/graph/Cost.h"
#include "engine/runtime/grid/Grid.h"

#include <array>
#include <vector>

namespace cairn {

class NavGraph;

/// A box along the grid's own axes: two on squares, three on hexes.
struct AxisBox {
    std::array<int, 3> low{};
    std::array<int, 3> high{};

    static AxisBox of(const Grid& grid, Cell cell) {
        const Axial at = grid.axial(cell);
        const std::array axes{at.q, at.r, grid.isHex() ? at.q + at.r : 0};
        return {axes, axes};
    }
    static AxisBox of(const Grid& grid, CellRect cells);
};

/// What it costs to cross open ground of one penalty. On hexes, `diagonal` equals `side`.
struct GroundRate {
    Cost side = 0;
    Cost diagonal = 0;

    static GroundRate of(const Grid& grid, Penalty penalty);
    Cost between(const AxisBox& a, const AxisBox& b) const {
        const auto gap = [&](std::size_t i) { return std::max({0, a.low[i] - b.high[i], b.low[i] - a.high[i]}); };
        const int across = gap(0), down = gap(1);
        return side * std::max({across, down, gap(2)}) + (diagonal - side) * std::min(across, down);
    }
};

/// Moves from anywhere in one box to anywhere in another, of which none costs less than `cost`.
struct Shortcut {
    AxisBox entry;
    AxisBox exit;
    Cost cost = 0;
};

/// The few boxes outside which no move of a graph is cheaper than its usual ground. With them, a road or a link lowers
/// an estimate only where it could be of use.
struct Shortcuts {
    GroundRate lowest;              ///< of the cheapest ground
    GroundRate usualExtra;          ///< what the usual ground costs more
    std::vector<Shortcut> links;    ///< those that beat the usual ground
    std::vector<Shortcut> freeWays; ///< where `usualExtra` is not paid: the same links, and all cheaper ground
};

/// It looks at chunks and links, never at cells.
Shortcuts findShortcuts(const NavGraph& graph);

} // namespace cairn
