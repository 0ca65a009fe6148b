#pragma once

#include "engine/authoring/bake/BakeWindow.h"

namespace cairn {

/// Adds the leaps that start on a surface and go straight along a side's direction.
void findLeaps(const BakeWindow& window, BakeWindow::Index from, int side, std::vector<BakeWindow::Move>& leaps);

} // namespace cairn
