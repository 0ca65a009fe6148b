#pragma once

// Rivers and roads, which shape the ground along a drawn line.

#include "engine/authoring/level/Level.h"

namespace cairn {

struct Course {
    std::vector<Cell> cells; ///< of the map; each touches the one before
    int width = 3;
    std::optional<int> slice = {};
    std::optional<char> layer = {};  ///< it is used if it suits; otherwise the level's own water or road, or a new one
    const CellSet* within = nullptr; ///< cells outside it stay as they are
};

// These leave locked layers alone, and throw `std::length_error` if they need a layer and the level has 52.

/// From the higher end to the lower, with a bed that only descends. Its banks slope down to it, and bridges stay.
void carveRiver(Level& level, const Course& course);
/// Cuts and fills until the agent can walk it, and bridges water and the void.
void gradeRoad(Level& level, const Course& course, const Mobility& agent);

} // namespace cairn
