#pragma once

#include "engine/authoring/level/Level.h"

#include <cairn/Scene.h>

namespace cairn {

/// A level as a game's scene alone gives it.
struct SceneBase {
    Level level;
    Cell first; ///< which cell of the scene's endless grid is its (0, 0)
};

PixelMap pixelsOfTiles(const SceneTiles& tiles, Shape shape);

// These throw `std::length_error`, which says what to change, if the scene is too much for a level.

/// With the layers, an agent of human size and the scene's own coordinates.
SceneBase levelOfParts(std::span<const ScenePart> parts, const SceneSettings& settings);

/// Replaces the cells that a change within the box can reach. The other parts cost next to nothing. False if one that
/// touches those cells reaches over the level's edge.
bool layParts(Level& level, std::span<const ScenePart> parts, const SceneSettings& settings, const WorldBox& changed);

} // namespace cairn
