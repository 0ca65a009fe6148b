#pragma once

#include "engine/authoring/bake/Bake.h"

namespace cairn {

/// Changes whenever the level's export would, search tables aside: with the level, and with the rules that bake it.
/// The layout of the level's file, colours, locks and whatever else only the editor uses leave it as it is.
std::string levelHash(const Level& level, int rules = bakeRulesVersion);

} // namespace cairn
