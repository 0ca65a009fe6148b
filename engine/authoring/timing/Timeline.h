#pragma once

#include "engine/runtime/route/RouteSolver.h"

namespace cairn {

/// When a lone unit is where on a smoothed path. It leaves out the moment that starting and stopping take.
class Timeline {
public:
    struct Moment {
        double seconds = 0;
        Point point;
        int z = 0;
        Point heading = {1, 0}; ///< of length 1, on the way here
    };

    Timeline(const NavGraph& graph, const SmoothPath& path);
    /// With the route's stops. A broken route takes no time.
    Timeline(const NavGraph& graph, const RouteResult& route);

    double seconds() const { return moments_.empty() ? 0 : moments_.back().seconds; }
    /// In world units, seen from above.
    double length() const { return length_; }
    /// Until a patrol is back at its start: it goes round a loop, and there and back on any other route.
    double period() const { return loops_ ? seconds() : 2 * seconds() - firstWait_ - lastWait_; }
    /// Where a patrol is after so long. The path must have a point.
    Moment at(double seconds) const;

private:
    void walk(const NavGraph& graph, const SmoothPath& path, std::size_t segment);

    std::vector<Moment> moments_;
    double length_ = 0;
    bool loops_ = false;
    double firstWait_ = 0;
    double lastWait_ = 0;
};

/// Such as "12.5 s", or "3:07" from a hundred seconds.
std::string secondsText(double seconds);
/// Such as "18 long, 11.5 s".
std::string timingText(const Timeline& timeline);

} // namespace cairn
