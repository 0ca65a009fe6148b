#include "engine/authoring/edit/RouteEdits.h"

namespace cairn {

LinePosition nearestOnLine(const Grid& grid, const DrawnLine& line, Point point) {
    const std::size_t count = line.points.size();
    LinePosition nearest;
    for (std::size_t segment = 0; segment < (line.loop || count < 2 ? count : count - 1); ++segment) {
        const Point from = grid.centre(line.points[segment].cell()),
                    to = grid.centre(line.points[(segment + 1) % count].cell());
        if (const double away = distanceToSegment(point, from, to); away < nearest.distance)
            nearest = {segment, nearestAlong(point, from, to), away};
    }
    return nearest;
}

void reverseLine(DrawnLine& line) {
    std::reverse(line.points.begin() + (line.loop ? 1 : 0), line.points.end());
}

void redrawStretch(const Grid& grid, DrawnLine& line, std::vector<Place> stroke) {
    constexpr double rejoins = 2.5; // cells
    if (stroke.size() < 2) return;
    LinePosition first = nearestOnLine(grid, line, grid.centre(stroke.front().cell()));
    LinePosition last = nearestOnLine(grid, line, grid.centre(stroke.back().cell()));
    std::vector<Place>& points = line.points;
    const auto after = [&](const LinePosition& position) {
        return points.begin() + static_cast<std::ptrdiff_t>(position.segment) + 1;
    };

    if (!line.loop && last.distance > rejoins) {
        if (first.segment == 0 && first.along == 0) {
            points.insert(points.begin(), stroke.rbegin(), stroke.rend());
        } else {
            points.erase(after(first), points.end());
            points.insert(points.end(), stroke.begin(), stroke.end());
        }
    } else {
        if (std::pair(last.segment, last.along) < std::pair(first.segment, first.along)) {
            std::swap(first, last);
            std::reverse(stroke.begin(), stroke.end());
        }
        if (line.loop && 2 * (last.segment - first.segment) > points.size()) {
            points = std::vector(after(first), after(last));
            points.insert(points.end(), stroke.rbegin(), stroke.rend());
        } else {
            points.insert(points.erase(after(first), after(last)), stroke.begin(), stroke.end());
        }
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
}

} // namespace cairn
