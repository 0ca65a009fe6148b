#include "engine/authoring/crowd/Motion.h"

#include "engine/runtime/queries/NearestNode.h"

namespace cairn {
namespace {

constexpr double longestStride = 0.25; ///< cells; short enough to meet every cell that is squarely crossed

bool hasEdge(const NavGraph& graph, NodeId from, NodeId to) {
    return from != noNode && to != noNode && OpenGraph(graph).edgeBetween(from, to) != nullptr;
}

/// Expensive ground is slow and roads are fast, within limits that keep everyone visibly moving.
double paceOn(const Walker& walker, const NavGraph& graph) {
    const NodeId node = graph.nodeAt(placeOf(walker.spot));
    const double penalty = node == noNode ? 0 : penaltyValue(graph.surface(node).penalty);
    return walker.pace / std::clamp(1 + penalty / 10, 0.5, 3.0);
}

/// The surface of a cell that one walk or step leads to.
NodeId stepInto(const NavGraph& graph, NodeId from, Cell cell) {
    if (from == noNode) return noNode;
    const int direction = graph.grid().directionTo(cellOf(from), cell);
    const Edge* edge = direction < 0 ? nullptr : graph.onFoot(from, direction);
    return edge ? edge->target() : noNode;
}

bool walkTo(Walker& walker, const NavGraph& graph, Point position, Traffic& traffic) {
    const Cell cell = graph.grid().cellAt(position);
    if (cell != walker.spot.cell()) {
        NodeId node = stepInto(graph, graph.nodeAt(placeOf(walker.spot)), cell);
        if (node == noNode && walker.revision != graph.revision()) return false;
        // A stride may skip the tip of a cell. The path is current, so it is known to be sound.
        if (node == noNode) node = graph.nodeAt({cell.x, cell.y, walker.spot.z});
        if (node != noNode) {
            walker.spot = graph.spot(node);
            walker.z = walker.spot.z;
            traffic.enter(cell);
        }
    }
    walker.position = position;
    return true;
}

void leapTo(Walker& walker, MoveKind kind, Point position, Spot landing, double share) {
    walker.position = position;
    walker.z = std::lerp(walker.spot.z, landing.z, kind == MoveKind::Drop ? share * share : share);
    walker.lift = 4 * share * (1 - share) *
                  (kind == MoveKind::Cross                            ? 0
                   : kind == MoveKind::Jump || kind == MoveKind::Leap ? 1
                                                                      : 0.5);
}

} // namespace

void standAt(Walker& walker, const Grid& grid, Spot spot) {
    walker.spot = spot;
    walker.position = grid.centre(spot.cell());
    walker.z = spot.z;
    walker.lift = 0;
}

void setOut(Walker& walker, const Grid& grid, std::shared_ptr<const SmoothPath> path, std::uint64_t revision) {
    const Point from = grid.centre(path->points[0].cell()), to = grid.centre(path->points[1].cell());
    walker.along = isOnFoot(path->moves[0]) ? nearestAlong(walker.position, from, to) * distance(from, to) : 0;
    walker.segment = 0;
    walker.facing.reset();
    walker.path = std::move(path);
    walker.revision = revision;
    walker.state = WalkerState::Walking;
    walker.timer = 0;
}

Stride followPath(Walker& walker, const NavGraph& graph, double seconds, Traffic& traffic) {
    const Grid& grid = graph.grid();
    const SmoothPath& path = *walker.path;
    for (double left = seconds * paceOn(walker, graph); left > 0;) {
        const Spot end = path.points[walker.segment + 1];
        const MoveKind kind = path.moves[walker.segment];
        const Point from = grid.centre(path.points[walker.segment].cell()), to = grid.centre(end.cell());
        // Leaps are drawn out, so that the eye can follow them.
        const double length = distance(from, to) + (isOnFoot(kind) || kind == MoveKind::Cross ? 0 : 1);
        const double stride = std::min(left, longestStride);
        const bool ends = walker.along + stride >= length;
        left -= ends ? length - walker.along : stride;
        walker.along += stride;
        const double share = ends ? 1 : walker.along / length;
        const Point position = from + (to - from) * share;
        if (isOnFoot(kind)) {
            if (!walkTo(walker, graph, position, traffic)) return Stride::Blocked;
        } else {
            const NodeId landing = graph.nodeAt(placeOf(end));
            if (!hasEdge(graph, graph.nodeAt(placeOf(walker.spot)), landing)) {
                standAt(walker, grid, walker.spot);
                return Stride::Blocked;
            }
            leapTo(walker, kind, position, graph.spot(landing), share);
            if (ends) {
                standAt(walker, grid, graph.spot(landing));
                traffic.enter(end.cell());
            }
        }
        if (!ends) continue;
        walker.along = 0;
        if (++walker.segment == path.moves.size()) return Stride::Arrived;
    }
    return Stride::Going;
}

std::optional<Spot> footingNear(const OpenGraph& view, const Place& place) {
    constexpr double range = 12;
    NodeId node = view.nodeAt(place);
    if (node == noNode) node = nearestNode(view, view.graph().grid().centre(place.cell()), place.z, range);
    return node == noNode ? std::nullopt : std::optional(view.graph().spot(node));
}

} // namespace cairn
