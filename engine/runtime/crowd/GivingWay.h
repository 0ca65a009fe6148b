#pragma once

// Settles what steering cannot. Of two that block each other, the one with the nearer refuge goes there, unless it has
// waited much longer. Whoever is in its way then does the same, and all wait until the winner has passed.

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

/// For a unit that has been stuck behind another for a moment.
void askForWay(CrowdState& crowd, Unit& unit, Unit& blocker);

/// Ends a unit's yield once nobody is left to wait for.
void resumeIfPassed(CrowdState& crowd, Unit& unit, double seconds);

} // namespace cairn::crowds
