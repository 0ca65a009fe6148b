#pragma once

// What a unit has been told to do, and what becomes of that.

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

void goTo(CrowdState& crowd, Unit& unit, const Aim& aim);
/// One that repeats is joined at its nearest point.
void follow(CrowdState& crowd, Unit& unit, Line line);
void chase(CrowdState& crowd, Unit& unit, UnitId quarry);
void drive(CrowdState& crowd, Unit& unit, Point velocity);
/// Comes to rest where it is.
void halt(CrowdState& crowd, Unit& unit);

/// Once a step: goes on after a pause, takes a place at its goal, keeps after its quarry, and walks back home.
void attendToErrand(CrowdState& crowd, Unit& unit, double seconds);
/// The unit stands on the next point of its way, which halts it or is the last.
void reachPoint(CrowdState& crowd, Unit& unit);
/// Drops its way, and asks for a new one to its aim or to the next point of its line.
void planAfresh(CrowdState& crowd, Unit& unit);
/// Replaces its way by one to a place nearby.
void headFor(CrowdState& crowd, Unit& unit, const Stance& place);
/// Makes the next point of its line its aim.
void aimAtLine(Unit& unit);
/// The rest of its line, without the points where it cannot stand.
std::vector<WayPoint> wayAlongLine(const CrowdState& crowd, const Unit& unit, int first);

/// Says whether being stuck behind this one means that the unit has arrived, or may take its place.
bool settleBeside(CrowdState& crowd, Unit& unit, Unit& blocker);
/// Looks for a way that avoids a unit that will not or cannot move. It gives up if there are too many.
void goRound(CrowdState& crowd, Unit& unit, const Unit& obstacle);
/// Lets those whom this unit has blocked try again.
void retryBehind(CrowdState& crowd, const Unit& obstacle);

} // namespace cairn::crowds
