#include "engine/runtime/graph/VerifyGraph.h"

#include "engine/runtime/support/Damage.h"

namespace cairn {

void failAt(NodeId node, const char* cause) {
    throw Damage("floor " + std::to_string(floorOf(node)) + " of " + cellText(cellOf(node)) + " " + cause);
}

namespace {

/// Cancels out against the mark of the way back, so that one sum tells whether every walk has one.
std::uint64_t markOfWalk(NodeId from, NodeId to) {
    std::uint64_t bits = (std::uint64_t{std::min(from, to)} << 32 | std::max(from, to)) * 0x9E3779B97F4A7C15;
    bits ^= bits >> 32;
    return from < to ? bits : 0 - bits;
}

void verifySurfaces(const NavPage& page, const NavPage* below, NodeId first, const Grid& grid) {
    const bool onRim = !grid.contains(cellOf(first + chunkCells - 1));
    for (NodeId cell = 0; cell < chunkCells; ++cell) {
        const NavSurface& surface = page.surface(cell);
        if (surface.footing != Footing::Stands && !page.edgesOf(cell).empty())
            failAt(first + cell, "has edges, but nobody can stand there");
        if (surface.footing == Footing::NoSurface) continue;
        if (surface.footing > Footing::TooLarge) failAt(first + cell, "has an unknown footing");
        if (onRim && !grid.contains(cellOf(first + cell))) failAt(first + cell, "is off the map");
        // The blur may add the edge penalty to the terrain's.
        if (surface.penalty < lowestPenalty * penaltyScale || surface.penalty > 2 * highestPenalty * penaltyScale)
            failAt(first + cell, "has a penalty that is out of range");
        if (below &&
            (below->surface(cell).footing == Footing::NoSurface || below->surface(cell).gap.top >= surface.gap.top))
            failAt(first + cell, "does not lie above the floor before it");
    }
}

std::uint64_t verifyEdges(const NavPage& page, NodeId first, const NodeCensus& nodes) {
    std::uint64_t balance = 0;
    for (NodeId cell = 0; cell < chunkCells; ++cell) {
        for (const Edge& edge : page.edgesOf(cell)) {
            if (!nodes.contains(edge.target())) failAt(first + cell, "has an edge that leads to no node");
            if (isOnFoot(edge.kind()))
                balance += markOfWalk(first + cell, edge.target());
            else if (edge.kind() > MoveKind::Leap)
                failAt(first + cell, "has an edge of an unknown kind");
        }
    }
    return balance;
}

} // namespace

NodeCensus::NodeCensus(const NavGraph& graph) : pages_(1) {
    NodeId lastPage = noNode;
    graph.forEachNode([&](NodeId node) {
        if (std::exchange(lastPage, pageOf(node)) != pageOf(node)) {
            slotOfPage_.resize(std::max<std::size_t>(slotOfPage_.size(), lastPage + 1));
            slotOfPage_[lastPage] = static_cast<std::uint32_t>(pages_.size());
            pages_.emplace_back();
        }
        pages_.back()[indexInPage(node)] = true;
    });
}

void verifyPage(const NavPage& page, std::span<const NavSurface> surfaces) {
    verify(page.layerSets.size() <= chunkCells + 1, "a page has more sets of layers than cells");
    for (const NavSurface& surface : surfaces)
        verify(surface.layerSet < page.layerSets.size(), "a surface's layers are out of range");
    for (const LayerMask layers : page.layerSets)
        verify(layers >> maxLayers == 0, "a surface's layer is unknown");
    verify((page.nodeClosers.empty() || page.nodeClosers.size() == chunkCells) &&
               (page.edgeClosers.empty() || page.edgeClosers.size() == page.allEdges().size()) &&
               (page.closers.empty() || (page.closers.back() & Closers::more) == 0),
           "a page's doors do not match its cells");
    for (const auto indices : {page.nodeClosers, page.edgeClosers})
        for (const std::uint32_t index : indices)
            verify(index < page.closers.size(), "a door is out of range");
    verify(std::ranges::is_sorted(page.barriers, {}, &NavBarrier::cell), "a page's barriers are out of order");
    verify(page.undersides.empty() || page.undersides.size() == chunkCells,
           "a page's undersides do not match its cells");
}

void verifyGraph(const NavGraph& graph) {
    const NodeCensus nodes(graph);
    std::uint64_t balance = 0;
    for (int chunk = 0; chunk < std::ssize(graph.parts().chunks); ++chunk) {
        const CellRect square = graph.grid().chunks().squareOf(chunk);
        const std::vector<NavPage>& floors = graph.parts().chunks[chunk]->floors;
        for (int floor = 0; floor < std::ssize(floors); ++floor) {
            const NodeId first = nodeId({square.left, square.top}, floor);
            verifySurfaces(floors[floor], floor > 0 ? &floors[floor - 1] : nullptr, first, graph.grid());
            balance += verifyEdges(floors[floor], first, nodes);
        }
    }
    verify(balance == 0, "a walk or step has no way back");
    for (const NavLink& link : graph.parts().links)
        verify(nodes.contains(link.from) && nodes.contains(link.to) && std::in_range<std::uint32_t>(link.cost),
               "a link's ends or cost are out of range");
}

} // namespace cairn
