#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Changes whenever the level's export would, search tables aside. The layout of the level's file, colours, locks and
/// whatever else only the editor uses leave it as it is.
std::string levelHash(const Level& level);

} // namespace cairn
