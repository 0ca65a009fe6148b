#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn::bench {

enum class Landscape : std::uint8_t {
    Plain,     ///< `square-8`: rooms with doors and scattered pillars, all at one cost
    Terrain,   ///< `square-8`: hills with jumps and one-way drops, grass, mud, lakes and roads, blurred
    HexTerrain ///< the same on hexes
};

/// A square level with one default agent. It is the same on every machine, and a larger one has more of the same.
Level generatedLevel(Landscape landscape, int side);

/// The same with a thin wall, or now and then a door, on one side of nearly every cell: a maze.
Level withMaze(Level level);

} // namespace cairn::bench
