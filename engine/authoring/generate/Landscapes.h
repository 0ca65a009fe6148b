#pragma once

// The columns of each style of land, before `generateLand` takes away what cannot be reached.

#include "engine/authoring/generate/Land.h"

namespace cairn {

/// The keys of the generated layers.
enum LandKey : char {
    GrassKey = 'g',
    SandKey = 's',
    ForestKey = 'f',
    MudKey = 'm',
    RockKey = 'k',
    SnowKey = 'n',
    MossKey = 'o',
    ShallowsKey = 'h',
    WaterKey = 'w',
    WallKey = 'x'
};

/// An island or highlands.
ColumnMap openLand(const Grid& grid, const LandSettings& settings, const Progress& progress);

inline constexpr int caveStorey = 7; ///< steps from one floor of the caves to the next
inline constexpr int caveRoof = 4;   ///< the rock's top; the highest floor is at 0, and open to the sky
ColumnMap caveLand(const Grid& grid, const LandSettings& settings, const Progress& progress);

} // namespace cairn
