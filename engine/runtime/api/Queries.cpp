#include "engine/runtime/api/QueryTranslator.h"
#include "engine/runtime/queries/Connection.h"
#include "engine/runtime/queries/NearestNode.h"
#include "engine/runtime/queries/Sight.h"
#include "engine/runtime/route/FloorStroke.h"
#include "engine/runtime/smoothing/StraightLine.h"

#include <cairn/Questions.h>

namespace cairn {

SightVerdict sight(const Navigator& navigator, const Location& from, const Location& to, const Situation& situation) {
    const QueryTranslator translator(navigator, situation);
    const NodeId here = translator.surface(from), there = translator.surface(to);
    if (here == noNode || there == noNode) {
        const Cell cell = translator.place(here == noNode ? from : to).cell();
        return {false, whyNoSurface(translator.graph().grid(), cell), cell};
    }
    const Sight eyes(translator.view());
    const auto stop = eyes.stopBetween(here, there);
    return stop ? SightVerdict{false, eyes.reasonFor(*stop), stop->cell} : SightVerdict{true};
}

std::vector<Waypoint> seenFrom(const Navigator& navigator, const Location& from, double range,
                               const Situation& situation) {
    return answerTo(navigator, ViewQuestion{{{from, range}}, situation}).seen.value();
}

std::optional<Waypoint> nearestStandingPlace(const Navigator& navigator, const Location& location, double range,
                                             const Situation& situation) {
    const QueryTranslator translator(navigator, situation);
    const Place place = translator.place(location);
    Point point = translator.graph().grid().centre(place.cell());
    std::optional<double> height = place.z;
    if (const auto* position = std::get_if<WorldPoint>(&location)) {
        if (!std::isfinite(position->x + position->y + position->z)) return std::nullopt;
        point = detail::Access::dataOf(navigator).world.pointAt(*position);
        height = detail::Access::dataOf(navigator).world.heightAt(*position);
    }
    const NodeId node = nearestNode(translator.view(), point, height, checkedRange(range));
    return node == noNode ? std::nullopt : std::optional(translator.waypoint(node));
}

std::vector<StandingPlace> standingPlaces(const Navigator& navigator, const Situation& situation) {
    const QueryTranslator translator(navigator, situation);
    const NavGraph& graph = translator.graph();
    const OpenGraph view = translator.view();
    std::vector<StandingPlace> places;
    graph.forEachNode([&](NodeId node) {
        if (graph.stands(node) && view.isOpen(node))
            places.push_back({translator.waypoint(node), penaltyValue(graph.surface(node).penalty)});
    });
    return places;
}

bool canWalkStraight(const Navigator& navigator, const Location& from, const Location& to, const Situation& situation) {
    const QueryTranslator translator(navigator, situation);
    const Stance start = Translator(navigator).stance(from), end = Translator(navigator).stance(to);
    const OpenGraph view = translator.view(start.node);
    return view.nodeAt(translator.place(from)) != noNode && view.nodeAt(translator.place(to)) != noNode &&
           straightWalkCost(view, start, end) != noWay;
}

std::vector<Location> thinStroke(const Navigator& navigator, std::span<const Location> stroke, double smoothing) {
    checkSmoothing(smoothing);
    const Translator translator(navigator);
    const NavGraph& graph = translator.graph();
    const auto gapsIn = [&graph](Cell cell) {
        std::vector<Gap> gaps(graph.floorCount(cell));
        for (int floor = 0; floor < std::ssize(gaps); ++floor)
            gaps[floor] = graph.surface(nodeId(cell, floor)).gap;
        return gaps;
    };
    std::optional<FloorStroke> thinned;
    for (const Location& location : stroke) {
        const Place place = translator.place(location);
        if (const NodeId node = graph.surfaceAt(place); !thinned && node != noNode)
            thinned.emplace(graph.grid(), gapsIn, graph.mobility(), graph.spot(node));
        if (thinned && graph.grid().contains(place.cell()))
            thinned->dragTo(place.cell(), translator.ink(location).point);
    }
    const std::vector<Place> points = thinned ? thinned->points(smoothing) : std::vector<Place>();
    return {points.begin(), points.end()};
}

std::vector<Neighbour> neighbours(const Navigator& navigator, const Location& from, const Situation& situation) {
    const QueryTranslator translator(navigator, situation);
    const OpenGraph view = translator.view(translator.surface(from));
    std::vector<Neighbour> found;
    if (const NodeId node = view.nodeAt(translator.place(from)); node != noNode)
        for (const Edge& edge : view.graph().edges(node))
            if (view.allows(node, edge))
                found.push_back({translator.waypoint(edge.target(), edge.kind()),
                                 costValue(edge.cost() + view.extraAt(edge.target()))});
    return found;
}

bool connected(const Navigator& navigator, const Location& from, const Location& to, const Situation& situation) {
    const QueryTranslator translator(navigator, situation);
    const OpenGraph view = translator.view(translator.surface(from));
    const NodeId start = view.nodeAt(translator.place(from)), end = view.nodeAt(translator.place(to));
    if (start == noNode || end == noNode) return false;
    if (const SearchTables* tables = tablesOf(view.graph())) {
        if (!areJoined(*tables, start, end)) return false;
        if (view.isPlain()) {
            const IdleSearches::Loan search(detail::Access::dataOf(navigator).idleSearches);
            return (*search).distances().measure(view.graph(), *tables, start, {&end, 1}) != noWeight;
        }
    }
    return connects(view, start, end).yes;
}

bool wouldCut(const Navigator& navigator, const Location& from, const Location& to, std::span<const Location> built,
              const Situation& situation) {
    const QueryTranslator translator(navigator, situation);
    std::vector<NodeId> surfaces;
    for (const Location& location : built)
        if (const NodeId node = translator.surface(location); node != noNode) surfaces.push_back(node);
    const NodeId start = translator.surface(from);
    return wouldCut(translator.view(start), start, translator.surface(to), surfaces).yes;
}

} // namespace cairn
