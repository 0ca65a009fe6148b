#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/level/Level.h"

namespace cairn {

/// The cells of the map under a round brush that is `size` cells across.
CellSet brushCells(const Grid& grid, Cell centre, int size);
/// All that such a brush covers on its way from one cell to another.
CellSet strokeCells(const Grid& grid, Cell from, Cell to, int size);

// What a brush does to one column. Pass these to `ColumnMap::edit`.

/// Adds a layer and takes off those that would hide it, so that what is painted shows. Lower layers stay beneath.
/// An empty column gets ground at `newGround`. With no key, it leaves plain ground. `keep` is never taken off.
ColumnMap::Edit paintTerrain(const Level& level, std::optional<char> key, FloorChoice choice, int newGround = 0,
                             LayerMask keep = 0);
/// Takes them off the surface, with its barriers of those layers.
ColumnMap::Edit eraseLayers(LayerMask layers, FloorChoice choice);
/// Takes off the layer that decides the terrain, so that the one under it shows. It passes over those in `keep`.
ColumnMap::Edit eraseTopLayer(const Level& level, FloorChoice choice, LayerMask keep = 0);
/// Removes the whole span under the brush.
ColumnMap::Edit eraseSpan(FloorChoice choice);
ColumnMap::Edit raiseBy(int steps, FloorChoice choice);
/// An empty column gets plain ground at that height.
ColumnMap::Edit setHeight(int height, FloorChoice choice);

} // namespace cairn
