#pragma once

#include "engine/authoring/level/CellSet.h"
#include "engine/runtime/grid/Grid.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

struct Nearby {
    Cell cell;
    Cell source;
    int steps = 0; ///< across sides, from the source
};

/// The other cells of the map that lie within so many cells of a source, the nearest first, each with that source. With
/// `within`, the way there keeps to those cells.
std::vector<Nearby> nearestAmong(const Grid& grid, const CellSet& sources, int reach, const CellSet* within = nullptr,
                                 const Progress& progress = {});

} // namespace cairn
