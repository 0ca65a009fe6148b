#pragma once

// Where units come to rest. Those with one goal take places round it, the first the farthest, so that none has to pass
// another.

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

inline bool sharesGoal(const Unit& one, const Unit& other) {
    return one.errand == Errand::GoTo && other.errand == Errand::GoTo && one.aim == other.aim;
}

/// Takes the free place that is nearest to the end of its way, and as many more as come with it.
void claimHome(CrowdState& crowd, Unit& unit);
/// Heads for the best of the places that its group has left.
void chooseHome(CrowdState& crowd, Unit& unit);
/// A unit has come upon one that has its place at the same goal. They swap places if that spares both a way.
bool gatherWith(CrowdState& crowd, Unit& unit, Unit& fellow, bool isStuck);

} // namespace cairn::crowds
