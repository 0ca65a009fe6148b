#pragma once

#include "engine/runtime/grid/Point.h"

#include <vector>

namespace cairn {

/// Counts the segments of a line that pass each waypoint. A change to the line costs only the waypoints near it.
class WaypointCover {
public:
    WaypointCover(std::vector<Point> waypoints, double tolerance);

    void add(Point from, Point to) { count(from, to, 1); }
    /// Swaps the two segments at a corner for one, unless no segment would then pass some waypoint.
    bool cutCorner(Point before, Point corner, Point after);

private:
    /// Says whether each waypoint that the segment passes is still passed by some.
    bool count(Point from, Point to, int change);

    std::vector<Point> waypoints_; ///< each once, in bands from the top, and within a band from the left
    std::vector<int> passes_;
    double tolerance_;
};

} // namespace cairn
