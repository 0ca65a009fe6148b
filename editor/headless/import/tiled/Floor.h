#pragma once

#include "editor/headless/import/tiled/Layers.h"

// Guesses that need the whole map. The source's first planes are those of `tileLayers`, and hold values.
namespace cairn::tiled {

/// Some games mark the tiles to walk on and nothing else. `unmarked` holds the numbers of the ground's other values.
void blockUnmarkedTiles(std::span<const std::uint32_t> unmarked, WallNames& names, Source& source);

/// Whether all that the map draws is walls and their art, so that its floor is where it draws nothing.
bool holdsOnlyWalls(std::span<const MapLayer> tileLayers, const Source& source);

} // namespace cairn::tiled
