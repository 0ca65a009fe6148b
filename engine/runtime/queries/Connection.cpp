#include "engine/runtime/queries/Connection.h"

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/queries/MovesInto.h"

#include <queue>

#include <set>

namespace cairn {
namespace {

constexpr std::size_t noVisitLimit = std::numeric_limits<std::size_t>::max();

bool canBeAt(const OpenGraph& view, NodeId node) {
    return node != noNode && view.graph().stands(node) && view.isOpen(node);
}

/// Two greedy searches, each towards the other's start. It counts in `visited`, and says no once that is `limit`.
bool searchesMeet(const OpenGraph& view, const MovesInto& movesInto, NodeId from, NodeId to, std::size_t& visited,
                  std::size_t limit) {
    if (!canBeAt(view, from) || !canBeAt(view, to)) return false;
    using Entry = std::pair<int, NodeId>;
    std::array<std::priority_queue<Entry, std::vector<Entry>, std::greater<>>, 2> open;
    const std::array aims{cellOf(to), cellOf(from)};
    NodeTable<std::uint8_t> foundBy;
    bool met = false;
    const auto reach = [&](int side, NodeId node) {
        if (node != from && node != to && view.halts(node)) return;
        std::uint8_t& mark = foundBy[node];
        const int across = cellOf(node).x - aims[side].x, down = cellOf(node).y - aims[side].y;
        if (mark == 0) open[side].emplace(across * across + down * down, node);
        mark |= static_cast<std::uint8_t>(1 << side);
        met = met || mark == 3;
    };
    reach(0, from);
    reach(1, to);
    for (int side = 0; !met && !open[side].empty() && visited < limit; side = 1 - side, ++visited) {
        const NodeId node = open[side].top().second;
        open[side].pop();
        if (side == 0) {
            for (const Edge& edge : view.graph().edges(node))
                if (view.allows(node, edge)) reach(0, edge.target());
            continue;
        }
        movesInto.forEach(
            node, [&](NodeId source) { return foundBy.get(source) != 2; },
            [&](NodeId source, const Edge& edge) {
                if (view.isOpen(source) && view.allows(source, edge)) reach(1, source);
            });
    }
    return met;
}

/// The ends, still open, of the moves that closing takes away.
struct LooseEnds {
    std::set<NodeId> entries;
    std::set<NodeId> exits;
};

LooseEnds looseEndsOf(const OpenGraph& before, const OpenGraph& after, std::span<const NodeId> built) {
    const NavGraph& graph = before.graph();
    std::set<NodeId> around;
    for (const NavLink& link : graph.parts().links)
        around.insert(link.from);
    for (const NodeId node : built) {
        const CellRect cells = CellRect::of(cellOf(node)).grown(reachOfClosing(graph.mobility()));
        cells.forEach([&](Cell cell) {
            for (int floor = graph.floorCount(cell); floor-- > 0;)
                around.insert(nodeId(cell, floor));
        });
    }
    LooseEnds ends;
    for (const NodeId node : around) {
        if (!canBeAt(before, node)) continue;
        const bool open = after.isOpen(node);
        for (const Edge& edge : graph.edges(node)) {
            if (!before.allows(node, edge) || (open && after.allows(node, edge))) continue;
            if (open) ends.entries.insert(node);
            if (after.isOpen(edge.target())) ends.exits.insert(edge.target());
        }
    }
    return ends;
}

/// If every way in leads to one hub, and that to every way out, any path that was cut can be joined again.
bool hasShortWayRound(const OpenGraph& view, const MovesInto& movesInto, const LooseEnds& ends, std::size_t& visited) {
    if (ends.entries.empty() || ends.exits.empty()) return true;
    const auto hub =
        std::ranges::find_if(ends.exits, [&](NodeId node) { return !view.halts(node) && ends.entries.contains(node); });
    if (hub == ends.exits.end()) return false;
    const std::size_t limit = visited + 256 + 32 * (ends.entries.size() + ends.exits.size());
    const auto leads = [&](NodeId from, NodeId to) { return searchesMeet(view, movesInto, from, to, visited, limit); };
    return std::ranges::all_of(ends.entries, [&](NodeId entry) { return leads(entry, *hub); }) &&
           std::ranges::all_of(ends.exits, [&](NodeId exit) { return leads(*hub, exit); });
}

} // namespace

Connection connects(const OpenGraph& view, NodeId from, NodeId to) {
    Connection answer;
    answer.yes = searchesMeet(view, MovesInto(view.graph()), from, to, answer.visited, noVisitLimit);
    return answer;
}

Connection wouldCut(const OpenGraph& view, NodeId from, NodeId to, std::span<const NodeId> built) {
    if (!canBeAt(view, from) || !canBeAt(view, to)) return {};
    Conditions closed = view.conditions() ? *view.conditions() : Conditions();
    for (const NodeId node : built)
        closed.setClosed(node, true);
    const OpenGraph after(view.graph(), view.closed(), &closed, from);
    const MovesInto movesInto(view.graph());
    Connection answer;
    const auto leads = [&](const OpenGraph& through) {
        return searchesMeet(through, movesInto, from, to, answer.visited, noVisitLimit);
    };
    const bool keepsEnds = std::ranges::find(built, from) == built.end() && after.isOpen(from) && after.isOpen(to);
    if (keepsEnds &&
        (hasShortWayRound(after, movesInto, looseEndsOf(view, after, built), answer.visited) || leads(after)))
        return answer;
    answer.yes = leads(view);
    return answer;
}

} // namespace cairn
