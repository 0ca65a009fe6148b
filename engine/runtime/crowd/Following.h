#pragma once

#include "engine/runtime/crowd/Steering.h"

namespace cairn::crowds {

/// Where a unit wants to go to keep to its way, or to come back to it. It turns the corners that it has come to, and
/// may begin a crossing, end the way, or find that it has lost it.
Intent followWay(CrowdState& crowd, Unit& unit, Way& way, double seconds);

/// Asks for a path to the next point of the way in use, or stops stepping aside.
void loseWay(CrowdState& crowd, Unit& unit);

} // namespace cairn::crowds
