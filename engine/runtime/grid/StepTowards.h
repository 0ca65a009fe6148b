#pragma once

#include "engine/runtime/grid/Grid.h"

namespace cairn {

/// The neighbour that is next on a shortest chain of cells to another cell. It needs no memory of where the chain
/// began, and yet the chain keeps within a few cells of the straight line.
Cell stepTowards(const Grid& grid, Cell from, Cell to);

} // namespace cairn
