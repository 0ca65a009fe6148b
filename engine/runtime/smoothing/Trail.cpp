#include "engine/runtime/smoothing/Trail.h"

#include "engine/runtime/smoothing/EvenGround.h"
#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn {
namespace {

/// Of a move that is no walk or step, without the extra cost.
double trueCostOf(const NavGraph& graph, NodeId from, const Edge& edge) {
    if (edge.kind() == MoveKind::Link) return costValue(edge.cost());
    const Cost length = graph.lengthOf(from, edge);
    return costValue(edge.cost() - graph.groundCost(graph.grid().costs, from, edge.target(), length) +
                     graph.groundCost(Costs::Mean, from, edge.target(), length));
}

/// The point of the move between an end's cell and the next that is nearest to the end.
Stance besideEnd(const Grid& grid, const Stance& end, NodeId next) {
    const Point centre = grid.centre(cellOf(end.node)), other = grid.centre(cellOf(next));
    return {end.node, centre + (other - centre) * std::min(nearestAlong(end.point, centre, other), 0.499)};
}

/// Within a cell the body squeezes through.
double trailCost(const OpenGraph& view, const Stance& from, const Stance& to) {
    return from.node == to.node
               ? distance(from.point, to.point) * (10 + penaltyValue(view.graph().surface(to.node).penalty))
               : straightWalkCost(view, from, to);
}

} // namespace

Trail trailAlong(const OpenGraph& view, const Path& path) {
    const NavGraph& graph = view.graph();
    const Grid& grid = graph.grid();
    Trail trail(path.cells.size());
    // A loop of its own, in which the reads from memory overlap.
    std::vector<Penalty> penalties(trail.size());
    const EvenGround::Page* page = nullptr;
    std::uint32_t pageIndex = pageOf(noNode);
    for (std::size_t i = 0; i < trail.size(); ++i) {
        const Spot spot = path.cells[i];
        const NavChunk& chunk = *graph.parts().chunks[grid.chunks().chunkOf(spot.cell())];
        const NodeId node = chunk.floors.size() == 1 ? nodeId(spot.cell(), 0) : graph.surfaceAt(placeOf(spot));
        trail[i].stance = {node, grid.centre(spot.cell())};
        penalties[i] = chunk.lowestPenalty;
        if (chunk.lowestPenalty == chunk.highestPenalty) continue;
        if (std::exchange(pageIndex, pageOf(node)) != pageOf(node) || !page) page = &EvenGround::around(graph, node);
        penalties[i] = (*page)[indexInPage(node)].penalty;
    }
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const Stance &from = trail[i - 1].stance, &to = trail[i].stance;
        const MoveKind kind = trail[i].arrival = path.moves[i - 1];
        const Edge* edge = isOnFoot(kind) ? nullptr : view.edgeBetween(from.node, to.node, kind);
        const double cost =
            edge ? trueCostOf(graph, from.node, *edge)
                 : distance(from.point, to.point) * (10 + (penalties[i - 1] + penalties[i]) * (0.5 / penaltyScale)) +
                       graph.mobility().surcharge(kind);
        trail[i].cost = trail[i - 1].cost + (view.conditions() ? cost + costValue(view.extraAt(to.node)) : cost);
    }
    return trail;
}

void startAt(const OpenGraph& view, Trail& trail, Point start) {
    const Stance wanted{trail.front().stance.node, start};
    if (wanted == trail.front().stance) return;
    if (trail.size() == 1 || !isOnFoot(trail[1].arrival)) {
        trail.front().stance = wanted;
        return;
    }
    const auto leadingTo = [&](const TrailPoint& next, const Stance& from) {
        return TrailPoint{from, next.cost - trailCost(view, from, next.stance)};
    };
    if (const TrailPoint direct = leadingTo(trail[1], wanted); std::isfinite(direct.cost)) {
        trail.front() = direct;
        return;
    }
    const TrailPoint aside = leadingTo(trail[1], besideEnd(view.graph().grid(), wanted, trail[1].stance.node));
    if (std::isfinite(aside.cost)) trail.front() = aside;
    trail.insert(trail.begin(), leadingTo(trail.front(), wanted));
}

void endAt(const OpenGraph& view, Trail& trail, Point goal) {
    const Stance wanted{trail.back().stance.node, goal};
    if (wanted == trail.back().stance) return;
    const auto following = [&](const TrailPoint& before, const Stance& to) {
        return TrailPoint{to, before.cost + trailCost(view, before.stance, to)};
    };
    if (trail.size() > 1) {
        if (!isOnFoot(trail.back().arrival)) {
            trail.back().stance = wanted;
            return;
        }
        const TrailPoint& before = trail[trail.size() - 2];
        if (const TrailPoint direct = following(before, wanted); direct.cost != noWay) {
            trail.back() = direct;
            return;
        }
        const TrailPoint aside = following(before, besideEnd(view.graph().grid(), wanted, before.stance.node));
        if (aside.cost != noWay) trail.back() = aside;
    }
    trail.push_back(following(trail.back(), wanted));
}

} // namespace cairn
