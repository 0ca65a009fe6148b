#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// The export origin nearest the level's own that puts its cells' centres on those of the engine's grid of the same
/// size: a GridMap or TileMapLayer in Godot, or a Grid in Unity, at the scene's origin. Heights stay as they are.
WorldPoint originOnEngineGrid(const Level& level);

} // namespace cairn
