#pragma once

// What a building stands on: the commonest lowest surface beside its cells, or among them if none is beside them.

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Nothing if there is only void.
std::optional<int> groundHeightAt(const Level& level, const CellSet& cells);

/// What is left where the cells are taken away: the void if they lie mostly beside that, as an island does.
Column groundLeftBy(const Level& level, const CellSet& cells);

} // namespace cairn
