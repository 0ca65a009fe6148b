#pragma once

// Putting units on the ground, and changing the ground under them.

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

/// On the nearest free ground. Null if there is none.
Unit* addUnit(CrowdState& crowd, std::uint32_t agent, const Aim& at);
void removeUnit(CrowdState& crowd, Unit& unit);

/// Moves a unit to the nearest free ground, from where it goes on with its errand. False, with nothing changed, if
/// there is none.
bool placeUnit(CrowdState& crowd, Unit& unit, const Aim& at);

/// Only those whose ways are touched plan again. Every unit's agent must still be there, by its name. One for which no
/// ground is left is removed.
void changeGround(CrowdState& crowd, Ground ground);
void changeKeys(CrowdState& crowd, Unit& unit, LayerMask keys);

} // namespace cairn::crowds
