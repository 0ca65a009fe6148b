#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

struct LevelChange {
    std::string kind; ///< such as "painted", "added" or "broke"
    std::string message;
    std::size_t cells = 0; ///< for a change of the ground
    CellRect area = {};    ///< round those cells, in the newer level
};

/// The ground first, then the lists and settings, then the routes and checks whose verdict changed.
std::vector<LevelChange> diffLevels(Level older, Level newer);

} // namespace cairn
