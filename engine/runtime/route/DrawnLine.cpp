#include "engine/runtime/route/DrawnLine.h"

namespace cairn {

std::vector<bool> pointsWithStops(const DrawnLine& line) {
    std::vector<bool> stops(line.points.size());
    for (const LineStop& stop : line.stops)
        if (const auto point = static_cast<std::size_t>(stop.point); point < stops.size()) stops[point] = true;
    return stops;
}

bool fitsLine(const OpenGraph& view, const DrawnLine& line, const Place& point) {
    const NodeId node = view.nodeAt(point);
    if (node == noNode || view.halts(node)) return false;
    return !point.z || std::abs(static_cast<double>(*point.z) - view.graph().spot(node).z) <= line.heightTolerance;
}

std::vector<std::vector<Place>> splitIntoLegs(const OpenGraph& view, const DrawnLine& line) {
    if (line.points.empty()) return {};
    std::vector<Place> points = line.points;
    // A lone point has no legs, unless one is needed to say that nobody can stand there.
    const bool stands = stopAt(line, 0) ? fitsLine(view, line, points.front()) : view.nodeAt(points.front()) != noNode;
    if (line.loop || (points.size() == 1 && !stands)) points.push_back(points.front());

    const std::vector<bool> stops = pointsWithStops(line);
    std::vector<std::vector<Place>> legs;
    for (auto first = points.begin(), point = first + 1; point != points.end(); ++point) {
        if (point + 1 != points.end() && !fitsLine(view, line, *point) &&
            !stops[static_cast<std::size_t>(point - points.begin())])
            continue;
        legs.emplace_back(first, point + 1);
        first = point;
    }
    return legs;
}

Corridor::Corridor(const NavGraph& graph, const DrawnLine& line, const std::vector<Place>& leg)
    : graph_(&graph), tolerance_(line.tolerance) {
    for (const Place& point : leg)
        centres_.push_back(graph.grid().centre(point.cell()));
    if (!leg.front().z || !leg.back().z) return;
    const int first = graph.spot(graph.surfaceAt(leg.front())).z, last = graph.spot(graph.surfaceAt(leg.back())).z;
    lowest_ = std::min(first, last) - line.heightTolerance;
    highest_ = std::max(first, last) + line.heightTolerance;
}

} // namespace cairn
