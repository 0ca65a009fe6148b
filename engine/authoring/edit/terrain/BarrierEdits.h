#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/edit/terrain/GridLines.h"
#include "engine/authoring/level/Level.h"

namespace cairn {

// A designer sees one wall between two cells, so these find a barrier whichever of the two surfaces holds it.

struct BarrierRule {
    FloorChoice floors = {};
    LayerMask keep = 0;              ///< barriers of these layers stay as they are
    const CellSet* within = nullptr; ///< a side must touch it
    bool room = false;               ///< new barriers stand on each side's own cell, so a floor laid later caps them
};

/// The height of the surface on which a barrier drawn on this side would stand, if there is one.
std::optional<int> barrierFooting(const Level& level, GridSide side, const BarrierRule& rule);
/// The layers of the barriers on a side.
LayerMask barrierLayersAt(const Level& level, GridSide side, const FloorChoice& floors);

/// Replaces what is on each side by a two-way barrier of one layer, or with no key by nothing. Other floors keep their
/// walls.
void drawBarriers(Level& level, const GridSides& sides, std::optional<char> key, const BarrierRule& rule);
/// Makes two-way barriers one-way, open to moves out of each side's own cell, and turns one-way barriers round.
void flipBarriers(Level& level, const GridSides& sides, const BarrierRule& rule);

/// Hands the two-way barriers on the border of some cells to the surfaces inside, wherever that changes no move, so
/// that they go where those columns go.
void gatherBarriers(Level& level, const CellSet& cells, LayerMask keep);

} // namespace cairn
