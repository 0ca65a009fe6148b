#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/level/Level.h"

namespace cairn {

/// An even rise from one spot to another, level from side to side.
struct Slope {
    Grid grid;
    Spot from;
    Spot to;

    int heightAt(Cell cell) const;
    /// The most that it rises between two cells that touch.
    int steepestStep() const;
};

// Pass these to `ColumnMap::edit`.

/// Brings surfaces to a height. Unlike `setHeight`, it leaves the void alone.
ColumnMap::Edit flattenTo(int height, FloorChoice choice);
/// Gives each surface the mean height of itself and its neighbours, as they are in `level`.
ColumnMap::Edit smoothHeights(const Level& level, FloorChoice choice);
ColumnMap::Edit buildRamp(const Slope& slope, FloorChoice choice);
/// A deck along the slope. Water sinks to pass under it, other ground that lies level with it is painted instead, and
/// higher ground is left alone.
ColumnMap::Edit buildBridge(const Level& level, const Slope& slope, int thickness, std::optional<char> key);
/// Air above the slope, with more on an incline so that a walker of this height also fits between two steps.
ColumnMap::Edit digTunnel(const Slope& slope, int walkerHeight, LayerMask layers);

/// Solid steps from the lower end up, with such air above them.
ColumnMap::Edit buildStairs(const Slope& slope, int walkerHeight, LayerMask layers);

/// Where stairs from a spot end in a cell: on the next storey up, or else on the next one down.
std::optional<Spot> otherStorey(const Level& level, Spot from, Cell to);

} // namespace cairn
