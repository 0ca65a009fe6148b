#include "engine/runtime/graph/Obstacle.h"

namespace cairn {
namespace {

Obstacle lackOfHeadroom(const NavGraph& graph, Spot spot, int room) {
    const int needed = graph.mobility().height;
    return {Obstacle::Kind::NoHeadroom, spot,
            "headroom of " + std::to_string(std::max(room, 0)) + " at " + cellText(spot.cell()) + "; " + graph.agent() +
                " needs " + std::to_string(needed)};
}

std::string layerName(const NavGraph& graph, LayerMask mask) {
    const NavLayer* layer = graph.topLayer(mask);
    return layer ? layer->name : "ground";
}

std::optional<Obstacle> obstacleOn(const OpenGraph& view, NodeId node) {
    const NavGraph& graph = view.graph();
    const NavSurface& surface = graph.surface(node);
    const Spot spot = graph.spot(node);
    const auto at = [&] { return " at " + cellText(spot.cell()); };
    switch (surface.footing) {
    case Footing::BlockedTerrain:
        return Obstacle{Obstacle::Kind::BlockedTerrain, spot,
                        layerName(graph, graph.layers(node)) + at() + " is blocked for " + graph.agent()};
    case Footing::LowCeiling: return lackOfHeadroom(graph, spot, headroom(surface.gap, surface.gap));
    case Footing::TooNarrow:
        return Obstacle{Obstacle::Kind::TooNarrow, spot,
                        "too close to a wall" + at() + "; " + graph.agent() + " has radius " +
                            std::to_string(graph.mobility().radius)};
    default: break;
    }
    if (view.isOpen(node)) return std::nullopt;
    return Obstacle{Obstacle::Kind::Closed, spot,
                    layerName(graph, graph.layers(node) & view.closed()) + at() + " is closed"};
}

} // namespace

int shortfall(const Mobility& agent, Gap from, Gap to) {
    if (const int excess = excessRise(agent, to.top - from.top); excess != 0) return std::abs(excess);
    return std::max(agent.height - headroom(from, to), 0);
}

bool isWall(const NavGraph& graph, NodeId node, int side) {
    const Cell beside = graph.grid().neighbour(cellOf(node), side);
    for (int floor = 0, count = graph.floorCount(beside); floor < count; ++floor) {
        const NavSurface &here = graph.surface(node), &there = graph.surface(nodeId(beside, floor));
        if (there.footing == Footing::Stands && movesEitherWay(graph.mobility(), here.gap, there.gap)) return false;
    }
    return true;
}

std::optional<Obstacle> obstacleAt(const OpenGraph& view, const Place& place) {
    if (const NodeId node = view.graph().surfaceAt(place); node != noNode) return obstacleOn(view, node);
    const Spot spot{place.x, place.y, place.z.value_or(0)};
    if (view.graph().grid().contains(place.cell()))
        return Obstacle{Obstacle::Kind::NoGround, spot, "no ground at " + cellText(place.cell())};
    return Obstacle{Obstacle::Kind::OffMap, spot, cellText(place.cell()) + " is off the map"};
}

std::optional<Obstacle> obstacleBetween(const OpenGraph& view, NodeId from, NodeId to) {
    if (auto obstacle = obstacleOn(view, to)) return obstacle;
    if (view.edgeBetween(from, to)) return std::nullopt;

    const NavGraph& graph = view.graph();
    const Mobility& agent = graph.mobility();
    const Gap here = graph.surface(from).gap, there = graph.surface(to).gap;
    const Spot spot = graph.spot(to);
    const int change = std::abs(there.top - here.top);
    const auto beyond = [&](Obstacle::Kind kind, const char* noun, const char* verb, int limit) {
        const std::string ability =
            limit > agent.step ? verb + std::to_string(limit) : " steps " + std::to_string(agent.step);
        return Obstacle{kind, spot,
                        noun + std::to_string(change) + " at " + cellText(spot.cell()) + "; " + graph.agent() +
                            ability};
    };
    switch (classifyMove(agent, here, there).hindrance) {
    case Hindrance::TooHigh: return beyond(Obstacle::Kind::TooHigh, "rise of ", " jumps ", agent.jump);
    case Hindrance::TooDeep: return beyond(Obstacle::Kind::TooDeep, "drop of ", " drops ", agent.drop);
    case Hindrance::NoHeadroom: return lackOfHeadroom(graph, spot, headroom(here, there));
    case Hindrance::None: break;
    }
    return Obstacle{Obstacle::Kind::Corner, spot, "the corner at " + cellText(spot.cell()) + " cannot be cut"};
}

std::optional<Obstacle> obstacleTowards(const OpenGraph& view, NodeId from, Cell to) {
    const NavGraph& graph = view.graph();
    for (int floor = 0; floor < graph.floorCount(to); ++floor)
        if (view.edgeBetween(from, nodeId(to, floor))) return std::nullopt;
    const Place level{to.x, to.y, graph.spot(from).z};
    const NodeId nearest = graph.surfaceAt(level);
    return nearest == noNode ? obstacleAt(view, level) : obstacleBetween(view, from, nearest);
}

} // namespace cairn
