#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

inline Margins marginsTo(CellRect kept, const Grid& grid) {
    return {-kept.left, -kept.top, kept.right - grid.width, kept.bottom - grid.height};
}

Margins operator+(Margins one, Margins other);
Margins operator-(Margins one, Margins other);

/// Adds empty columns or crops, and records that in the level. Places stay on their cells, even those that are cropped
/// away. Hexes that move by an odd number of lines swap odd for even, so the same cells touch. A level with export
/// options keeps its place in the world. Throws `std::invalid_argument` for an impossible size.
void resizeLevel(Level& level, Margins margins, const Progress& progress = {});

/// The grid that `resizeLevel` gives.
Grid resizedGrid(Grid grid, Margins margins);

/// Moves every place, and whatever else counts cells. None goes farther off the map than a file can hold.
void shiftPlaces(Level& level, Cell by);

std::size_t placesOffMap(const Level& level);

} // namespace cairn
