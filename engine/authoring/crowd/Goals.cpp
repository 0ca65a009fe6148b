#include "engine/authoring/crowd/Goals.h"

#include "engine/authoring/crowd/Motion.h"

namespace cairn {
namespace {

/// A loop goes round; any other route is walked there and back.
std::size_t indexOnLap(const DrawnLine& route, std::size_t lap) {
    const std::size_t count = route.points.size(), period = route.loop ? count : 2 * count - 2;
    const std::size_t index = lap % std::max<std::size_t>(period, 1);
    return index < count ? index : period - index;
}

const Place& pointOnLap(const DrawnLine& route, std::size_t lap) {
    return route.points[indexOnLap(route, lap)];
}

/// Null for a walker that has none.
const DrawnLine* routeOf(const CrowdWorld& world, const Walker& walker) {
    if (walker.purpose != Purpose::Patrol || world.routes.empty()) return nullptr;
    const DrawnLine& route = world.routes[walker.route % world.routes.size()];
    return route.points.empty() ? nullptr : &route;
}

Goals::Query patrolQuery(const OpenGraph& view, const DrawnLine& route, Walker& walker) {
    DrawnLine leg{{placeOf(walker.spot), pointOnLap(route, walker.lap)}, false, route.tolerance, route.heightTolerance};
    while (view.nodeAt(leg.points.back()) == noNode && leg.points.size() <= route.points.size())
        leg.points.push_back(pointOnLap(route, ++walker.lap));
    // Between two points it keeps to the drawn line, as the route's own leg does.
    if (walker.onRoute) return RouteQuery{std::move(leg)};
    return PathQuery{leg.points.front(), leg.points.back()};
}

} // namespace

Goals::Query Goals::next(const CrowdWorld& world, std::span<Walker> walkers, std::size_t index) {
    Walker& walker = walkers[index];
    const OpenGraph view = world.view();
    const auto towards = [&](const Place& place) {
        const std::optional<Spot> footing = footingNear(view, place);
        return PathQuery{placeOf(walker.spot), footing ? placeOf(*footing) : place};
    };
    if (const DrawnLine* route = routeOf(world, walker)) return patrolQuery(view, *route, walker);
    if (walker.purpose == Purpose::Seek && !world.goals.empty())
        return towards(walker.returning ? placeOf(walker.home) : world.goals[below(world.goals.size())]);
    if (walker.purpose == Purpose::Seek && world.target)
        return towards(walker.returning ? placeOf(walker.home) : *world.target);
    if (walker.purpose == Purpose::Chase) {
        if (!walker.quarry) pickQuarry(walkers, index);
        if (walker.quarry) return towards(placeOf(walkers[*walker.quarry].spot));
    }
    return towards(placeOf(ramble(view, walker.spot, 6 + below(24))));
}

double Goals::conclude(const CrowdWorld& world, std::span<Walker> walkers, std::size_t index, bool arrived) {
    Walker& walker = walkers[index];
    const DrawnLine* route = arrived ? routeOf(world, walker) : nullptr;
    const LineStop* stop = route ? stopAt(*route, indexOnLap(*route, walker.lap)) : nullptr;
    walker.facing = stop ? stop->facing : std::nullopt;
    walker.onRoute = arrived;
    ++walker.lap;
    walker.returning = arrived && !walker.returning;
    if (!arrived) {
        walker.quarry.reset();
        return between(2, 4);
    }
    if (walker.purpose == Purpose::Patrol) return stop ? stop->wait : 0;
    if (walker.quarry && distance(walker.position, walkers[*walker.quarry].position) > 1.5) return 0;
    walker.quarry.reset();
    return between(0.3, 1.5);
}

void Goals::pickQuarry(std::span<Walker> walkers, std::size_t index) {
    if (walkers.size() < 2) return;
    Walker& chaser = walkers[index];
    // Chasers that pick each other, or someone nearby, end up milling in a heap.
    const auto away = [&](std::size_t other) {
        const double gap = distance(chaser.position, walkers[other].position);
        return gap + (gap < 3 ? 1e4 : 0) + (walkers[other].purpose == Purpose::Chase ? 2e4 : 0);
    };
    // The nearest of a few: looking at everyone would take the square of the crowd's size.
    for (std::size_t tries = std::min<std::size_t>(16, walkers.size()); tries > 0; --tries) {
        const std::size_t other = (index + 1 + below(walkers.size() - 1)) % walkers.size();
        if (!chaser.quarry || away(other) < away(*chaser.quarry)) chaser.quarry = other;
    }
}

std::optional<Spot> Goals::anywhere(const OpenGraph& view) {
    const NavGraph& graph = view.graph();
    if (graph.nodeCount() == 0) return std::nullopt;
    std::size_t rank = below(graph.nodeCount());
    int chunk = 0;
    while (rank >= graph.parts().chunks[chunk]->nodeCount)
        rank -= graph.parts().chunks[chunk++]->nodeCount;
    NodeId chosen = noNode;
    std::size_t seen = 0;
    graph.forEachNodeIn(chunk, [&](NodeId node) {
        if (seen++ == rank) chosen = node;
    });
    return footingNear(view, placeOf(graph.spot(chosen))).value_or(graph.spot(chosen));
}

Spot Goals::ramble(const OpenGraph& view, Spot from, std::size_t moves) {
    const NavGraph& graph = view.graph();
    NodeId node = graph.nodeAt(placeOf(from));
    if (node == noNode) return from;
    const Point heading{between(-1, 1), between(-1, 1)};
    const auto headway = [&](NodeId to) { return dot(graph.grid().centre(cellOf(to)), heading); };
    for (; moves > 0 && !graph.edges(node).empty(); --moves) {
        const std::span<const Edge> edges = graph.edges(node);
        const Edge &one = edges[below(edges.size())], &other = edges[below(edges.size())];
        const Edge& taken = headway(one.target()) > headway(other.target()) ? one : other;
        if (view.allows(node, taken)) node = taken.target();
    }
    return graph.spot(node);
}

} // namespace cairn
