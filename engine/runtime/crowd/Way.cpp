#include "engine/runtime/crowd/Way.h"

#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn::crowds {
namespace {

constexpr double firstLead = 1;

void countOnFrom(std::vector<WayPoint>& points, std::size_t first) {
    for (std::size_t index = first + 1; index < points.size(); ++index) {
        const double length = distance(points[index - 1].at.point, points[index].at.point);
        points[index].mileage = points[index - 1].mileage + (points[index].isCrossed ? std::max(length, 1.0) : length);
    }
}

bool isCramped(const OpenGraph& view, const Stance& stance) {
    return distance(clearOfWalls(view, stance), stance.point) > 2e-3;
}

/// Whether a walk or step joins the two cells, and is narrower than the body.
bool isSqueeze(const OpenGraph& view, NodeId from, NodeId to) {
    const Grid& grid = view.graph().grid();
    const int direction = grid.directionTo(cellOf(from), cellOf(to));
    const Edge* edge = direction < 0 ? nullptr : view.onFoot(from, direction);
    if (!edge || edge->target() != to) return false;
    if (edge->diagonal()) return wallEndsAt(view, from, (direction + 1) % 4);
    return grid.isHex() && isCramped(view, {from, grid.centre(cellOf(from)) + grid.towards(direction) * 0.499});
}

} // namespace

double Way::shareAhead(std::size_t index, Point position, double cells) const {
    const Point from = startOf(index).point, along = points[index].at.point - from;
    const double squared = dot(along, along);
    if (squared <= cells * cells) return 1;
    return std::min(1.0, (std::max(0.0, dot(position - from, along)) + cells * std::sqrt(squared)) / squared);
}

Point Way::pointAt(std::size_t index, double share) const {
    const Point from = startOf(index).point, to = points[index].at.point;
    return share < 1 ? from + (to - from) * share : to;
}

void Way::restart(std::vector<WayPoint> fresh) {
    points = std::move(fresh);
    next = 0;
    lead = firstLead;
    untilLook = 0;
    if (points.empty()) return;
    points.front().mileage = mileage;
    countOnFrom(points, 0);
}

void Way::rejoinBy(std::vector<WayPoint> approach) {
    const WayPoint joint = points[next];
    const std::size_t jointIndex = approach.size() - 1;
    approach.back().halts = joint.halts;
    approach.back().linePoint = joint.linePoint;
    approach.insert(approach.end(), points.begin() + static_cast<std::ptrdiff_t>(next) + 1, points.end());
    restart(std::move(approach));
    const double shift = joint.mileage - points[jointIndex].mileage;
    mileage += shift;
    for (WayPoint& point : points)
        point.mileage += shift;
}

void Way::extend(std::span<const WayPoint> more) {
    const std::size_t passed = std::max<std::size_t>(next, 1) - 1;
    points.erase(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(passed));
    next -= passed;
    const std::size_t joint = points.size() - 1;
    points.insert(points.end(), more.begin() + 1, more.end());
    countOnFrom(points, joint);
}

bool leadsTo(const OpenGraph& view, const Stance& from, const WayPoint& to, bool onePerCell) {
    if (from.node == to.at.node) return true;
    if (to.isCrossed) return view.edgeBetween(from.node, to.at.node) != nullptr;
    return !onePerCell && straightWalkCost(view, from, to.at, 0.9 * view.graph().mobility().bodyRadius) != noWay;
}

std::vector<WayPoint> withCrossings(const OpenGraph& view, std::span<const WayPoint> points, bool onePerCell) {
    const Grid& grid = view.graph().grid();
    std::vector<WayPoint> marked;
    marked.reserve(points.size());
    for (WayPoint point : points) {
        const Stance centre = stanceAtCentre(grid, point.at.node);
        if (point.at != centre && (onePerCell || (!marked.empty() && isCramped(view, point.at)))) point.at = centre;
        const Stance from = marked.empty() ? point.at : marked.back().at;
        point.isCrossed = from.node != point.at.node &&
                          (onePerCell || !isOnFoot(point.arrival) || isSqueeze(view, from.node, point.at.node));
        if (const Stance takeOff = stanceAtCentre(grid, from.node); point.isCrossed && from != takeOff)
            marked.push_back({takeOff});
        if (point.isCrossed && point.at != centre) {
            marked.push_back({centre, std::exchange(point.arrival, MoveKind::Walk), true});
            point.isCrossed = false;
        }
        marked.push_back(point);
    }
    return marked;
}

std::vector<WayPoint> wayPointsOf(const NavGraph& graph, const SmoothPath& path) {
    std::vector<WayPoint> points(path.points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Spot spot = path.points[index];
        points[index].at = {graph.surfaceAt(placeOf(spot)),
                            path.positions.empty() ? graph.grid().centre(spot.cell()) : path.positions[index]};
        if (index > 0) points[index].arrival = path.moves[index - 1];
    }
    return points;
}

} // namespace cairn::crowds
