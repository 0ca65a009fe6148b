#pragma once

#include "engine/authoring/bake/BakeWindow.h"

namespace cairn {

/// Fills in the window's penalties. The time does not depend on the radius.
void blurPenalties(BakeWindow& window, const Blur& blur);

/// How many cells, along x or y, the blur can carry a penalty.
int blurReach(const Grid& grid, const Blur& blur);

} // namespace cairn
