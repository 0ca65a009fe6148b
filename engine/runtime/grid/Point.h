#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace cairn {

/// A position seen from above. Neighbouring cell centres are 1 apart.
struct Point {
    double x = 0;
    double y = 0;
    Point operator+(Point o) const { return {x + o.x, y + o.y}; }
    Point operator-(Point o) const { return {x - o.x, y - o.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double distance(Point a, Point b) {
    return std::sqrt(dot(a - b, a - b));
}

/// Turned a quarter clockwise, seen from above.
inline Point rightOf(Point way) {
    return {-way.y, way.x};
}

/// Shortened to this length, if it is longer.
inline Point capped(Point way, double length) {
    const double squared = dot(way, way);
    return squared > length * length ? way * (length / std::sqrt(squared)) : way;
}

/// How far along the segment, from 0 to 1, it comes closest to `p`.
inline double nearestAlong(Point p, Point from, Point to) {
    const double squared = dot(to - from, to - from);
    return squared > 0 ? std::clamp(dot(p - from, to - from) / squared, 0.0, 1.0) : 0.0;
}

inline double distanceToSegment(Point p, Point from, Point to) {
    return distance(p, from + (to - from) * nearestAlong(p, from, to));
}

/// Allows for rounding, so that a centre exactly `reach` away counts as within it.
inline bool withinReach(Point p, Point from, Point to, double reach) {
    return distanceToSegment(p, from, to) <= reach + 1e-7;
}

inline bool withinReach(Point p, std::span<const Point> line, double reach) {
    for (std::size_t i = 0; i < line.size(); ++i)
        if (withinReach(p, line[i], line[std::min(i + 1, line.size() - 1)], reach)) return true;
    return false;
}

} // namespace cairn
