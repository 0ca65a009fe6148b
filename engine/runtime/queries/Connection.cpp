#include "engine/runtime/queries/Connection.h"

#include "engine/runtime/queries/WaySearch.h"

#include <set>

namespace cairn {
namespace {

bool canBeAt(const OpenGraph& view, NodeId node) {
    return node != noNode && view.graph().stands(node) && view.isOpen(node);
}

bool findsWay(WaySearch& search, const OpenGraph& view, NodeId from, NodeId to,
              std::uint32_t limit = WaySearch::noLimit) {
    search.restart(view, from);
    return search.leadsTo(to, limit) == WaySearch::Answer::Yes;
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
bool hasShortWayRound(WaySearch& search, const OpenGraph& view, const LooseEnds& ends) {
    if (ends.entries.empty() || ends.exits.empty()) return true;
    const auto hub =
        std::ranges::find_if(ends.exits, [&](NodeId node) { return !view.halts(node) && ends.entries.contains(node); });
    if (hub == ends.exits.end()) return false;
    const std::size_t limit = search.visited() + 256 + 32 * (ends.entries.size() + ends.exits.size());
    const auto leads = [&](NodeId from, NodeId to) {
        return findsWay(search, view, from, to, static_cast<std::uint32_t>((limit - search.visited()) / 2));
    };
    return std::ranges::all_of(ends.entries, [&](NodeId entry) { return leads(entry, *hub); }) &&
           std::ranges::all_of(ends.exits, [&](NodeId exit) { return leads(*hub, exit); });
}

} // namespace

Connection connects(const OpenGraph& view, NodeId from, NodeId to) {
    if (!canBeAt(view, from) || !canBeAt(view, to)) return {};
    WaySearch search(view, from);
    return {search.leadsTo(to) == WaySearch::Answer::Yes, search.visited()};
}

Connection wouldCut(const OpenGraph& view, NodeId from, NodeId to, std::span<const NodeId> built) {
    if (!canBeAt(view, from) || !canBeAt(view, to)) return {};
    Conditions closed = view.conditions() ? *view.conditions() : Conditions();
    for (const NodeId node : built)
        closed.setClosed(node, true);
    const OpenGraph after(view.graph(), view.closed(), &closed, from);
    WaySearch search(view, from);
    const bool keepsEnds = std::ranges::find(built, from) == built.end() && after.isOpen(from) && after.isOpen(to);
    const bool staysJoined = keepsEnds && (hasShortWayRound(search, after, looseEndsOf(view, after, built)) ||
                                           findsWay(search, after, from, to));
    return {!staysJoined && findsWay(search, view, from, to), search.visited()};
}

} // namespace cairn
