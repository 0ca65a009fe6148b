#pragma once

// What a scene gives its level besides its cells, whether it comes from a file or from a game.

#include "engine/authoring/level/Level.h"
#include "engine/authoring/scene/Voxelise.h"

#include <cairn/Scene.h>

namespace cairn {

inline constexpr std::size_t mostSceneTriangles = 20'000'000;

/// In the scene's units: to the map's right, down the map, and up.
struct SceneBounds {
    std::array<double, 3> least{1e300, 1e300, 1e300};
    std::array<double, 3> most{-1e300, -1e300, -1e300};

    void add(const std::array<double, 3>& point);
    /// The larger of its two sides, seen from above.
    double across() const { return std::max({0.0, most[0] - least[0], most[1] - least[1]}); }
};

struct SceneLayout {
    Grid grid;
    Cell first;   ///< which cell of the endless grid is the level's (0, 0)
    Point origin; ///< where the grid's (0, 0) lies in the scene
};

/// The cells lie on whole multiples of their size, so they stay where they are when the scene grows. Throws
/// `std::length_error`, which says what to change.
SceneLayout layOutScene(const SceneBounds& bounds, const SceneSettings& settings);

Mobility personOn(const Grid& grid, const SceneSettings& settings);

/// With no materials yet. Adds the layers for what cannot be walked on or through, unless the level has them. Throws
/// `std::length_error` if there is no room for those.
VoxelRules voxelRulesFor(Level& level, const SceneSettings& settings);

/// Whether any surface has none of those layers.
bool hasFloor(const ColumnMap& columns, const VoxelRules& rules);

} // namespace cairn
