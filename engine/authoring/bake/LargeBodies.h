#pragma once

#include "engine/authoring/bake/BakeWindow.h"

namespace cairn {

/// For an agent that covers several cells: takes away the footing where its body does not fit, and gives the rest the
/// highest penalty under it.
void fitLargeBodies(BakeWindow& window);

/// Whether every cell of a body can make the diagonal that its first cell can.
bool bodyPassesCorner(const BakeWindow& window, BakeWindow::Index from, BakeWindow::Index to, int direction);

} // namespace cairn
