#pragma once

#include "engine/runtime/grid/Grid.h"

#include <vector>

namespace cairn {

/// The line between two cells, as one of them has it. It runs clockwise round that cell, which may lie off the map.
struct GridSide {
    Cell cell;
    int side = 0;

    bool operator==(const GridSide&) const = default;
};

using GridSides = std::vector<GridSide>;

/// The same line, as the other cell has it.
GridSide reversedSide(const Grid& grid, GridSide side);
Point startOfSide(const Grid& grid, GridSide side);
Point endOfSide(const Grid& grid, GridSide side);

/// A side of the cell that the point is in.
GridSide nearestSide(const Grid& grid, Point point);
Point nearestCorner(const Grid& grid, Point point);

/// The unbroken chain of sides that stays closest to the straight line between the corners nearest two points.
GridSides sidesBetween(const Grid& grid, Point from, Point to);
/// Adds such a chain to one that ends at `from`. Going back over the last sides takes them off again.
void extendSides(const Grid& grid, GridSides& sides, Point from, Point to);
/// A chain's sides, as the cells on one hand of it have them: the hand on which `point` lies at its first side.
GridSides facingPoint(const Grid& grid, GridSides sides, Point point);

/// The cells of the map that a drag encloses, whether it runs from corner to corner or from centre to centre.
CellRect roomBetween(const Grid& grid, Point from, Point to);
/// The outline of a box of the map's rows and columns, or of its ellipse, as the cells inside have it.
GridSides outlineSides(const Grid& grid, CellRect box, bool ellipse);

} // namespace cairn
