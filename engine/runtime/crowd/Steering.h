#pragma once

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

/// No unit goes farther without looking round.
inline constexpr double longestStride = 0.15;

/// What a unit would do if it were alone.
struct Intent {
    Point velocity = {};
    double room = 0;                   ///< how far it means to go
    bool settles = false;              ///< this velocity takes it exactly to where it stops
    std::optional<Point> refused = {}; ///< how it would cross, if its blocker were not in the way
};

/// Whether a unit in the open is held up by oncoming ones, or by a queue that is.
inline bool joinsThrong(const Unit& unit, const Body& blocker) {
    return unit.isWalking() && !unit.hasReported && (unit.around.walls | unit.around.corners) == 0 &&
           (blocker.isInThrong || dot(blocker.wish, unit.wish) < 0);
}

struct Steered {
    Point velocity;
    Slot blocker = noSlot; ///< who holds it back the most
    Slot fellow = noSlot;  ///< the nearest ahead that has its place at the same goal
    bool isInThrong = false;
    bool isNudged = false; ///< it is making room for somebody
};

inline double accelerationOf(const Unit& unit) {
    const double speed = std::max(unit.speedHere(), unit.build.speed);
    return speed * std::max(4.0, speed / 0.75);
}

/// A velocity that steps round others early, keeps its distance, and for so long cannot touch a unit or a wall. It
/// wakes those that should make room.
Steered steer(CrowdState& crowd, const Unit& unit, const Intent& intent, double seconds);

} // namespace cairn::crowds
