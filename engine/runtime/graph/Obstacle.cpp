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

/// The closed layer that takes away what has these closers.
std::string closerName(const OpenGraph& view, const LayerMask* closers) {
    LayerMask found = 0;
    Closers::forEachSet(closers, [&](LayerMask set) { found |= (set & ~view.closed()) == 0 ? set : 0; });
    return layerName(view.graph(), found);
}

std::string blockedBy(const NavGraph& graph, LayerMask barriers, Cell cell) {
    return layerName(graph, barriers) + " at " + cellText(cell) + " blocks " + graph.agent();
}

/// What is in the way of a large body, if that is plain to see.
std::string whatCrowds(const NavGraph& graph, Spot body) {
    const int size = graph.mobility().size;
    for (int index = 1; index < size * size; ++index) {
        const Place place{body.x + index % size, body.y + index / size, body.z};
        const NodeId node = graph.surfaceAt(place);
        if (node == noNode || !bears(graph.surface(node).footing)) return ", and " + obstacleAt(graph, place)->text;
        for (const Cell before : {Cell{place.x - 1, place.y}, Cell{place.x, place.y - 1}}) {
            if (before.x < body.x || before.y < body.y) continue;
            const NodeId other = graph.surfaceAt({before.x, before.y, body.z});
            if (const LayerMask walls =
                    barriersMet(graph, other, node).blocking | barriersMet(graph, node, other).blocking)
                return ", and " + blockedBy(graph, walls, place.cell());
        }
    }
    return {};
}

/// For an agent that leaps: how many cells lie between a node and the next ground in its reach. 0 unless a gap opens
/// there that is too wide.
int tooWideGap(const NavGraph& graph, NodeId from, int side) {
    const Mobility& agent = graph.mobility();
    const Gap here = graph.surface(from).gap;
    Cell cell = cellOf(from);
    for (int width = 0; leaps(agent) && side >= 0 && width < 2 * maxLeap; ++width) {
        cell = graph.grid().neighbour(cell, side);
        const NodeId under = graph.surfaceHolding(cell, here.top);
        if (under == noNode) continue;
        const NavLayer* terrain = graph.topLayer(graph.layers(under));
        const NavSurface& surface = graph.surface(under);
        // Ground that is only a drop away at the near end is part of the gap.
        if (graph.stands(under) && classifyMove(agent, here, surface.gap).possible() &&
            (width > 0 || surface.gap.top >= here.top - agent.step))
            return width > agent.leap ? width : 0;
        if (surface.gap.top > here.top || (terrain && terrain->solid)) break;
    }
    return 0;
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
    case Footing::TooLarge: {
        const std::string size = std::to_string(graph.mobility().size);
        return Obstacle{Obstacle::Kind::TooLarge, spot,
                        "no room" + at() + "; " + graph.agent() + " covers " + size + " x " + size + " cells" +
                            whatCrowds(graph, spot)};
    }
    default: break;
    }
    if (view.isOpen(node)) return std::nullopt;
    if (OpenGraph(graph, view.closed()).isOpen(node))
        return Obstacle{Obstacle::Kind::Closed, spot,
                        view.conditions()->isClosed(node)
                            ? cellText(spot.cell()) + " is closed"
                            : "no room for " + graph.agent() + at() + " beside a closed surface"};
    if ((graph.layers(node) & view.closed()) == 0)
        return Obstacle{Obstacle::Kind::Closed, spot,
                        "no room for " + graph.agent() + at() + " while " + closerName(view, graph.closersOf(node)) +
                            " is closed"};
    return Obstacle{Obstacle::Kind::Closed, spot,
                    layerName(graph, graph.layers(node) & view.closed()) + at() + " is closed"};
}

} // namespace

int shortfall(const Mobility& agent, Gap from, Gap to) {
    if (const int excess = excessRise(agent, to.top - from.top); excess != 0) return std::abs(excess);
    return std::max(agent.height - headroom(from, to), 0);
}

BarriersMet barriersMet(const NavGraph& graph, NodeId from, NodeId to) {
    BarriersMet met;
    for (const NodeId end : {from, to}) {
        for (const NavBarrier& barrier : graph.barriersOf(end)) {
            if (barrier.side() != graph.grid().sideTowards(cellOf(end), cellOf(end == from ? to : from))) continue;
            met.all |= barrier.layer();
            if (barrier.oneWay() && end != from) continue;
            met.acting |= barrier.layer();
            met.blocking |= barrier.blocks() ? barrier.layer() : 0;
        }
    }
    return met;
}

bool canCross(const NavGraph& graph, NodeId from, NodeId to, LayerMask closed) {
    if (!classifyMove(graph.mobility(), graph.surface(from).gap, graph.surface(to).gap).possible()) return false;
    const BarriersMet met = barriersMet(graph, from, to);
    return met.blocking == 0 && (met.acting & closed) == 0;
}

bool isWall(const NavGraph& graph, NodeId node, int side) {
    const Cell beside = graph.grid().neighbour(cellOf(node), side);
    for (int floor = 0, count = graph.floorCount(beside); floor < count; ++floor)
        if (const NodeId other = nodeId(beside, floor);
            graph.stands(other) && (canCross(graph, node, other) || canCross(graph, other, node)))
            return false;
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
    if (view.edgeBetween(from, to)) return std::nullopt;
    // A barrier comes before the cell behind it.
    const BarriersMet met = barriersMet(view.graph(), from, to);
    if (met.blocking != 0)
        return Obstacle{Obstacle::Kind::Barrier, view.graph().spot(to),
                        blockedBy(view.graph(), met.blocking, cellOf(to))};
    if (const LayerMask doors = met.acting & view.closed())
        return Obstacle{Obstacle::Kind::Closed, view.graph().spot(to),
                        layerName(view.graph(), doors) + " is closed at " + cellText(cellOf(to))};
    if (auto obstacle = obstacleOn(view, to)) return obstacle;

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
    auto obstacle = nearest == noNode ? obstacleAt(view, level) : obstacleBetween(view, from, nearest);
    const int side = graph.grid().sideTowards(cellOf(from), to);
    // Over the void there is no other surface, but the rim's own railing still stands.
    for (const NavBarrier& barrier : graph.barriersOf(from))
        if (barrier.side() == side && leaps(graph.mobility()) && nearest == noNode)
            return Obstacle{Obstacle::Kind::Barrier, obstacle->spot, blockedBy(graph, barrier.layer(), to)};
    if (const int gap = obstacle->kind == Obstacle::Kind::Barrier ? 0 : tooWideGap(graph, from, side))
        obstacle->text = "at " + cellText(to) + ", a gap of " + std::to_string(gap) + "; " + graph.agent() + " leaps " +
                         std::to_string(graph.mobility().leap);
    return obstacle;
}

} // namespace cairn
