#pragma once

#include "engine/route/RouteSolver.h"

namespace cairn {

struct NavRoute {
    std::string name;
    std::string agent;
    RouteStatus status = RouteStatus::Ok;
    bool loop = false;
    SmoothPath smooth; ///< empty if broken
    std::vector<CurvePoint> curve = {}; ///< empty unless the route's corners are rounded
    bool operator==(const NavRoute&) const = default;
};

struct NavMarker {
    std::string name;
    std::string kind;
    Spot spot;
    bool operator==(const NavMarker&) const = default;
};

/// All that a navigation file holds. There is at least one graph, and all have the same grid and layers.
struct NavSet {
    std::vector<NavGraphPtr> graphs;
    std::vector<NavRoute> routes;
    std::vector<NavMarker> markers;
};

} // namespace cairn
