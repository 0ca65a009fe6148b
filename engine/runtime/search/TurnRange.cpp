#include "engine/runtime/search/TurnRange.h"

#include "engine/runtime/graph/BoostGraph.h"

namespace cairn {

TurnRange::TurnRange(const NavGraph& graph, const RangeQuery& query, int turns)
    : view_(viewOf(graph, query)), turning_(graph), eachTurn_(query.maxCost), lastTurn_(turns) {
    if (const NodeId start = view_.nodeAt(query.from); start != noNode && eachTurn_ >= 0)
        open_.emplace(1, 0, start, noNode, 0);
}

// Dijkstra's search, in which an earlier turn is better, and within one turn a smaller cost.
bool TurnRange::advance(std::size_t budget) {
    using States = bgl::HeadedGraph;
    const bool paysToTurn = view_.graph().mobility().turnCost > 0;
    for (; budget > 0 && !open_.empty(); --budget) {
        const auto [turn, spent, state, parent, total] = open_.top();
        open_.pop();
        if (!paths_.before.emplace(state, parent).second) continue;
        const NodeId node = States::nodeOf(state);
        if (paths_.arrivals.emplace(node, PathTree::Arrival{state, total}).second) {
            reached_.push_back({node, total});
            turns_.push_back(turn);
        }
        for (const Edge& edge : view_.graph().edges(node)) {
            const Turning::Heading heading = paysToTurn ? turning_.headingOf(node, edge) : 0;
            const NodeId next = States::stateOf(edge.target(), heading);
            const Cost cost =
                edge.cost() + view_.extraAt(edge.target()) + turning_.between(States::headingOf(state), heading);
            if (cost > eachTurn_ || paths_.before.contains(next) || !view_.allows(node, edge)) continue;
            if (spent + cost <= eachTurn_ && !view_.halts(node))
                open_.emplace(turn, spent + cost, next, state, total + cost);
            else if (turn < lastTurn_)
                open_.emplace(turn + 1, cost, next, state, total + cost);
        }
    }
    return open_.empty();
}

} // namespace cairn
