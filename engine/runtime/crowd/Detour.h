#pragma once

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

/// With one unit to a cell, this stands in for steering: a unit that is held up takes other cells to a later point of
/// its way, if fewer are in the way there. Says whether it did.
bool takeDetour(CrowdState& crowd, Unit& unit);

} // namespace cairn::crowds
