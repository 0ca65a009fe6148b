#pragma once

#include "engine/authoring/bake/BakeWindow.h"

namespace cairn {

/// Takes away the footing that is too near a wall for the agent's radius, and joins the rest anew. It also notes which
/// layers would, once closed, put a wall too near each surface.
void keepClearOfWalls(BakeWindow& window);

} // namespace cairn
