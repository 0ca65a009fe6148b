#include "engine/runtime/search/MovementRange.h"

namespace cairn {

bool beginRange(const NavGraph& graph, const RangeQuery& query, AStar& scratch) {
    const OpenGraph view = viewOf(graph, query);
    const NodeId start = view.nodeAt(query.from);
    if (start == noNode || query.maxCost < 0) return false;
    scratch.begin(
        {.view = view, .start = start, .costLimit = query.maxCost, .recordSettled = true, .heading = query.heading});
    return true;
}

std::vector<Reached> movementRange(const NavGraph& graph, const RangeQuery& query, AStar& scratch,
                                   const Progress& progress) {
    if (!beginRange(graph, query, scratch)) return {};
    constexpr std::size_t slice = 16384;
    while (!scratch.advance(slice))
        report(progress, scratch.expanded(), graph.nodeCount());
    return rangeFoundBy(scratch);
}

std::vector<Reached> rangeFoundBy(const AStar& scratch) {
    std::vector<Reached> range;
    range.reserve(scratch.settled().size());
    for (const NodeId node : scratch.settled())
        range.push_back({node, scratch.costTo(node)});
    std::ranges::sort(range, {}, [](const Reached& reached) { return std::pair(reached.cost, reached.node); });
    return range;
}

std::vector<Reached> movementRange(const NavGraph& graph, const RangeQuery& query, const Progress& progress) {
    AStar scratch;
    return movementRange(graph, query, scratch, progress);
}

} // namespace cairn
