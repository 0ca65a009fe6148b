#pragma once

#include "engine/runtime/smoothing/Smoothing.h"
#include "engine/runtime/smoothing/Stance.h"

namespace cairn::crowds {

inline constexpr int noLinePoint = -1;

struct WayPoint {
    Stance at;
    MoveKind arrival = MoveKind::Walk;
    bool isCrossed = false; ///< it is reached by a `Crossing`, not by steering
    bool halts = false;
    int linePoint = noLinePoint; ///< which point of the unit's line it is
    double mileage = 0;
};

/// The corners that a unit has to pass. Mileage goes on from one way to the next, so that others can wait for a unit to
/// pass a place however often it plans again.
struct Way {
    std::vector<WayPoint> points = {};
    std::size_t next = 0;
    double mileage = 0;   ///< where the unit is
    double lead = 0;      ///< it heads for the spot that lies this far ahead on its segment
    double untilLook = 0; ///< cells, before it checks that this spot is in sight

    bool isDone() const { return next >= points.size(); }
    double toGo() const { return isDone() ? 0 : points.back().mileage - mileage; }
    /// Where the walk to a point begins.
    const Stance& startOf(std::size_t index) const {
        return points[index == 0 || points[index].isCrossed ? index : index - 1].at;
    }
    /// The spot that lies so far beyond a position on the walk to a point, as a share of that walk.
    double shareAhead(std::size_t index, Point position, double cells) const;
    Point pointAt(std::size_t index, double share) const;

    /// Replaces the points, and counts on from the present mileage.
    void restart(std::vector<WayPoint> fresh);
    /// Replaces all before the next point by a way that ends on it.
    void rejoinBy(std::vector<WayPoint> approach);
    /// Goes on from the last point, on which `more` starts, and forgets those that are passed.
    void extend(std::span<const WayPoint> more);
};

/// Whether the agent can go straight from one to the other, by that kind of move.
bool leadsTo(const OpenGraph& view, const Stance& from, const WayPoint& to, bool onePerCell);

/// Marks the moves that steering cannot make, and lets each start and end on a centre.
std::vector<WayPoint> withCrossings(const OpenGraph& view, std::span<const WayPoint> points, bool onePerCell);

std::vector<WayPoint> wayPointsOf(const NavGraph& graph, const SmoothPath& path);

} // namespace cairn::crowds
