#include "engine/runtime/smoothing/WaypointCover.h"

#include <tuple>
#include <utility>

namespace cairn {
namespace {

constexpr double bandHeight = 8;

double bandTop(double y) {
    return std::floor(y / bandHeight) * bandHeight;
}

std::pair<double, double> bandOrder(Point point) {
    return {bandTop(point.y), point.x};
}

} // namespace

WaypointCover::WaypointCover(std::vector<Point> waypoints, double tolerance)
    : waypoints_(std::move(waypoints)), tolerance_(tolerance) {
    std::ranges::sort(waypoints_, {}, [](Point point) { return std::tuple(bandTop(point.y), point.x, point.y); });
    waypoints_.erase(std::unique(waypoints_.begin(), waypoints_.end()), waypoints_.end());
    passes_.resize(waypoints_.size());
}

bool WaypointCover::cutCorner(Point before, Point corner, Point after) {
    count(before, after, 1);
    if (count(before, corner, -1)) {
        if (count(corner, after, -1)) return true;
        count(corner, after, 1);
    }
    count(before, corner, 1);
    count(before, after, -1);
    return false;
}

bool WaypointCover::count(Point from, Point to, int change) {
    if (waypoints_.empty()) return true;
    const double margin = tolerance_ + 1e-3, rise = to.y - from.y;
    const auto xAt = [&](double y, double ifLevel) {
        return rise == 0 ? ifLevel : std::lerp(from.x, to.x, std::clamp((y - from.y) / rise, 0.0, 1.0));
    };
    const double first = bandTop(std::max(std::min(from.y, to.y) - margin, waypoints_.front().y));
    const double last = bandTop(std::min(std::max(from.y, to.y) + margin, waypoints_.back().y));
    bool allPassed = true;
    for (int band = 0; first + band * bandHeight <= last; ++band) {
        const double top = first + band * bandHeight;
        const double one = xAt(top - margin, from.x), other = xAt(top + bandHeight + margin, to.x);
        const std::pair left(top, std::min(one, other) - margin), right(top, std::max(one, other) + margin);
        for (auto it = std::ranges::lower_bound(waypoints_, left, {}, bandOrder);
             it != waypoints_.end() && bandOrder(*it) <= right; ++it) {
            if (!withinReach(*it, from, to, tolerance_)) continue;
            int& passes = passes_[static_cast<std::size_t>(it - waypoints_.begin())];
            passes += change;
            allPassed = allPassed && passes > 0;
        }
    }
    return allPassed;
}

} // namespace cairn
