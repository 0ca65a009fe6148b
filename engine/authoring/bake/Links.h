#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Resolves the level's links on the baked surfaces, and makes each page's link edges agree with them.
/// `parts.links` holds the links that the pages may still carry from an earlier bake.
void bakeLinks(NavGraph::Parts& parts, const Level& level);

} // namespace cairn
