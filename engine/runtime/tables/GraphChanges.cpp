#include "engine/runtime/tables/GraphChanges.h"

namespace cairn {
namespace {

Cost cheapestMove(const NavGraph& graph, NodeId from, NodeId to) {
    Cost cheapest = noCost;
    if (floorOf(from) < graph.floorCount(cellOf(from)))
        for (const Edge& edge : graph.edges(from))
            if (edge.target() == to) cheapest = std::min(cheapest, edge.cost());
    return cheapest;
}

/// Either page is null where its chunk has fewer floors.
void comparePages(const NavPage* before, const NavPage* after, NodeId first, GraphChanges& changes) {
    const auto stands = [](const NavPage* page, NodeId cell) {
        return page && page->surface(cell).footing == Footing::Stands;
    };
    for (NodeId cell = 0; cell < chunkCells; ++cell) {
        const bool stood = stands(before, cell), standsNow = stands(after, cell);
        if (standsNow && !stood) changes.newNodes.push_back(first + cell);
        if (standsNow && stood && before->surface(cell).gap.top != after->surface(cell).gap.top) changes.heights = true;
        const auto was = stood ? before->edgesOf(cell) : std::span<const Edge>();
        const auto now = standsNow ? after->edgesOf(cell) : std::span<const Edge>();
        if (std::ranges::equal(was, now)) continue;
        for (const Edge& edge : was)
            if (std::ranges::find(now, edge) == now.end()) changes.moves.push_back({first + cell, edge.target()});
        for (const Edge& edge : now)
            if (std::ranges::find(was, edge) == was.end())
                changes.moves.push_back({first + cell, edge.target(), edge.cost()});
    }
}

} // namespace

GraphChanges::GraphChanges(const NavGraph& before, const NavGraph& after) {
    const ChunkLayout layout = after.grid().chunks();
    for (int chunk = 0; chunk < layout.count(); ++chunk) {
        const std::vector<NavPage>&old = before.parts().chunks[chunk]->floors,
              &fresh = after.parts().chunks[chunk]->floors;
        if (&old == &fresh) continue;
        const CellRect square = layout.squareOf(chunk);
        for (std::size_t floor = 0; floor < std::max(old.size(), fresh.size()); ++floor)
            comparePages(floor < old.size() ? &old[floor] : nullptr, floor < fresh.size() ? &fresh[floor] : nullptr,
                         nodeId({square.left, square.top}, static_cast<int>(floor)), *this);
    }
    oneWay = std::ranges::any_of(moves, [&](const Move& move) {
        return cheapestMove(after, move.from, move.to) != cheapestMove(after, move.to, move.from);
    });
}

} // namespace cairn
