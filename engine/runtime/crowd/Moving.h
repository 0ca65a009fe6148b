#pragma once

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

/// Lets every unit that is awake act for so long.
void moveUnits(CrowdState& crowd, double seconds);

} // namespace cairn::crowds
