#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/level/Level.h"

#include <cstdint>
#include <functional>

namespace cairn {

/// How far inside a brush's shape a cell lies: 0 on the rim, and 1 in the middle.
using BrushDepth = std::function<double(Cell)>;

/// For the cells of `strokeCells`.
BrushDepth strokeDepth(const Grid& grid, Cell from, Cell to, int size);
/// For a box of rows and columns, or its ellipse.
BrushDepth figureDepth(const Grid& grid, CellRect box, bool ellipse);

/// What keeps a stroke from looking drawn. Both amounts go from 0 to 1.
struct Fraying {
    double ragged = 0;  ///< how deeply the rim is bitten into
    double scatter = 0; ///< the share of the cells that are left out
    std::uint32_t seed = 0;
};

/// The depth in a frayed shape that is so many cells wide. It is -1 in the cells that are left out.
BrushDepth frayed(const Grid& grid, BrushDepth depth, const Fraying& fraying, int width);

/// What makes a height brush soft and uneven.
struct Relief {
    FloorChoice floors = {};
    double falloff = 0;     ///< the share of the depth over which the brush fades out, from 0 to 1
    int noise = 0;          ///< the most that bumps add or take away, in steps
    std::uint32_t seed = 0; ///< with the cell's position, it decides the bumps
};

/// Does part of an edit that moves surfaces. It starts from the column in `before`, so a stroke that comes closer to a
/// cell can edit it again.
ColumnMap::Edit withRelief(const Level& before, ColumnMap::Edit edit, const Relief& relief, BrushDepth depth);

} // namespace cairn
