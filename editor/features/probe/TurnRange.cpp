#include "editor/features/probe/TurnRange.h"

#include "engine/runtime/graph/Turning.h"

#include <queue>

#include <tuple>

namespace cairn {
namespace {

constexpr NodeId nodeOfTurnState(std::uint32_t state) {
    return state & ((1U << nodeIdBits) - 1);
}

} // namespace

// Dijkstra's search, in which an earlier turn is better, and within one turn a smaller cost.
TurnRange::TurnRange(const OpenGraph& view, NodeId start, Cost budget, int turns, const Progress& progress)
    : byTurn_(turns) {
    using Entry = std::tuple<int, Cost, State, State>; // turn, spent in it, state, parent
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const Turning turning(view.graph());
    const bool paysToTurn = view.graph().mobility().turnCost > 0;
    open.emplace(1, 0, start, start);
    for (std::size_t taken = 0; !open.empty(); ++taken) {
        const auto [turn, spent, state, parent] = open.top();
        open.pop();
        if (taken % 4096 == 0) report(progress, turn - 1, turns);
        if (parents_.get(state) != noNode) continue;
        parents_[state] = parent;
        const NodeId node = nodeOfTurnState(state);
        if (turnOf(node) == 0) {
            arrivals_[node] = {turn, state};
            byTurn_[turn - 1].push_back(node);
        }
        for (const Edge& edge : view.graph().edges(node)) {
            const Turning::Heading heading = paysToTurn ? turning.headingOf(node, edge) : 0;
            const State next = edge.target() | heading << nodeIdBits;
            const Cost cost = edge.cost() + view.extraAt(edge.target()) + turning.between(state >> nodeIdBits, heading);
            if (cost > budget || parents_.get(next) != noNode || !view.allows(node, edge)) continue;
            if (spent + cost <= budget && !view.halts(node))
                open.emplace(turn, spent + cost, next, state);
            else if (turn < turns)
                open.emplace(turn + 1, cost, next, state);
        }
    }
}

std::vector<NodeId> TurnRange::wayTo(NodeId node) const {
    if (turnOf(node) == 0) return {};
    std::vector<NodeId> way{node};
    for (State state = arrivals_.get(node).state; parents_.get(state) != state;) {
        state = parents_.get(state);
        way.push_back(nodeOfTurnState(state));
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace cairn
