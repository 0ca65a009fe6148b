#include "engine/runtime/search/KeptPath.h"

#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn {
namespace {

/// No unit follows its line exactly, and a line may just touch the walls. In cells.
constexpr double allowedDrift = 0.05;

bool leadsOn(const OpenGraph& view, const Stance& from, const Stance& to, MoveKind kind, double radius) {
    if (from.node == to.node) return true;
    return !view.halts(from.node) && (view.edgeBetween(from.node, to.node, kind) ||
                                      (isOnFoot(kind) && straightWalkCost(view, from, to, radius) != noWay));
}

/// Whether an open jump, link or the like into a node passes over a position.
bool isUnderWay(const OpenGraph& view, Point position, NodeId to, MoveKind kind) {
    const NavGraph& graph = view.graph();
    const Grid& grid = graph.grid();
    const auto passes = [&](NodeId from) {
        return withinReach(position, grid.centre(cellOf(from)), grid.centre(cellOf(to)), 0.75) &&
               view.edgeBetween(from, to, kind);
    };
    if (kind == MoveKind::Link)
        return std::ranges::any_of(graph.parts().links,
                                   [&](const NavLink& link) { return link.to == to && passes(link.from); });
    for (int side = 0; side < grid.sideCount(); ++side) {
        Cell cell = cellOf(to);
        for (int away = 0; away < graph.mobility().size + graph.mobility().leap; ++away) {
            cell = grid.neighbour(cell, side);
            for (int floor = graph.floorCount(cell); floor-- > 0;)
                if (passes(nodeId(cell, floor))) return true;
        }
    }
    return false;
}

bool unitGoesOn(const OpenGraph& view, const Stance& unit, const Stance& to, MoveKind kind) {
    if (!isOnFoot(kind)) return unit.node == to.node || isUnderWay(view, unit.point, to.node, kind);
    if (unit.node == noNode || view.nodeAt(placeOf(view.graph().spot(unit.node))) == noNode) return false;
    const Edge* move = view.edgeBetween(unit.node, to.node);
    return (move && isOnFoot(move->kind())) ||
           leadsOn(view, unit, to, kind, std::max(0.0, view.graph().mobility().bodyRadius - allowedDrift));
}

} // namespace

std::optional<std::size_t> firstBlocked(const OpenGraph& view, std::span<const KeptPoint> points,
                                        const std::optional<Stance>& unit) {
    Stance before;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto& [spot, point, arrival] = points[index];
        const Stance next{view.nodeAt(placeOf(spot)), point};
        if (next.node == noNode || view.graph().spot(next.node) != spot) return index;
        if (index > 0 ? !leadsOn(view, before, next, arrival, view.graph().mobility().bodyRadius)
                      : unit && !unitGoesOn(view, *unit, next, arrival))
            return index;
        before = next;
    }
    return std::nullopt;
}

} // namespace cairn
