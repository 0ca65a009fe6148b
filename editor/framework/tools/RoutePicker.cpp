#include "editor/framework/tools/RoutePicker.h"

namespace cairn {

std::optional<LineHit> RoutePicker::onLine(const std::vector<Place>& points, bool loop) const {
    const Level& level = workspace.level();
    std::optional<LineHit> nearest;
    for (std::size_t segment = 0; segment + (loop ? 0 : 1) < points.size(); ++segment) {
        const Place &first = points[segment], &second = points[(segment + 1) % points.size()];
        const Point from = level.grid.centre(first.cell()), to = level.grid.centre(second.cell());
        const double away = distanceToSegment(pointer.ground, from, to);
        if (away > reach || (nearest && away >= nearest->away)) continue;
        const Spot end = level.spotOf(nearestAlong(pointer.ground, from, to) > 0.5 ? second : first);
        if (isOnShownStorey(level, workspace.choices().view, end))
            nearest = LineHit{segment, level.spotOf({pointer.cell.x, pointer.cell.y, end.z}), away};
    }
    return nearest;
}

std::optional<LineHit> RoutePicker::onSmoothedPath(const Route& route) const {
    const auto verdict = workspace.analysis().verdict(route.name);
    if (!verdict) return std::nullopt;
    std::vector<Place> points(verdict->smooth.points.size());
    std::ranges::transform(verdict->smooth.points, points.begin(), [](Spot spot) { return placeOf(spot); });
    return onLine(points, false);
}

} // namespace cairn
