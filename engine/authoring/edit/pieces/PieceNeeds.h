#pragma once

// The layers, agents, kinds and prefabs that a piece's cells and objects name.

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Gives a piece those that it needs from the level that it was taken from.
void packNeeds(Level& piece, const Level& source);

/// Adds the layers, agents and kinds that the level has none of by name. Returns what the piece's layers become. Throws
/// `std::invalid_argument` if that would make too many layers.
LayerMapping adoptNeeds(Level& level, const Level& piece);

} // namespace cairn
