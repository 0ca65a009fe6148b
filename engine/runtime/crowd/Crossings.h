#pragma once

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

/// Sets out for the way's point after the next, unless somebody is in the way, who then becomes the unit's blocker.
bool beginCrossing(CrowdState& crowd, Unit& unit, Way& way);

/// Goes on for at most so long, and gives the time that is left.
double cross(CrowdState& crowd, Unit& unit, double seconds);

/// Whether the game moves the unit just now.
inline bool isPlayed(const Unit& unit) {
    return unit.playsMoves && unit.crossing && !isOnFoot(unit.crossing->kind) && unit.crossing->kind != MoveKind::Cross;
}

void land(CrowdState& crowd, Unit& unit);

} // namespace cairn::crowds
