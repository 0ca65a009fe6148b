#pragma once

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

struct RefugeQuestion {
    const Unit& unit;
    const Unit& asker;
    const Unit& winner;       ///< for whom all this is; it may be either of the two
    bool sparesAsker = false; ///< it goes past the asker only if nothing else is left
    double costLimit = std::numeric_limits<double>::infinity();
};

struct Refuge {
    std::vector<WayPoint> way;
    double cost = 0; ///< in cells
    bool passesAsker = false;
    // The last mileages of their ways that this one touches.
    double askerMileage = 0;
    std::optional<double> winnerMileage = {};
    Point exit = {}; ///< where it leaves the winner's
};

/// The nearest place off the ways of both, from which the unit can come back. It may be behind others, or even behind
/// the asker, who must then give way in turn.
std::optional<Refuge> findRefuge(CrowdState& crowd, const RefugeQuestion& question);

} // namespace cairn::crowds
