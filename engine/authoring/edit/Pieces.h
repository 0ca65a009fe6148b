#pragma once

#include "engine/authoring/edit/Placement.h"
#include "engine/authoring/level/Level.h"

namespace cairn {

// Edits of whole columns. Wherever a piece lands, its empty columns let the map show through.

/// Where the cells land on the target's map. Those that miss it are left out.
CellSet placedCells(const Grid& target, const Grid& source, const CellSet& cells, const Placement& placement,
                    const Progress& progress = {});
/// Those of the cells whose columns are not empty.
CellSet solidCells(const Level& level, const CellSet& cells);

void clearColumns(Level& level, const CellSet& cells, const Progress& progress = {});
/// Leaves the void behind, and takes along the places that are on the cells. Returns where the cells are now.
CellSet moveColumns(Level& level, const CellSet& cells, const Placement& placement, const Progress& progress = {});

/// A small level of just these columns and the layers that they carry. There must be at least one cell.
Level copyPiece(const Level& level, const CellSet& cells, const Progress& progress = {});
/// Matches layers by name and adds those that are missing. Returns the cells that it covered. Throws
/// `std::invalid_argument` if that would make too many layers.
CellSet pastePiece(Level& level, const Level& piece, const Placement& placement, const Progress& progress = {});

} // namespace cairn
