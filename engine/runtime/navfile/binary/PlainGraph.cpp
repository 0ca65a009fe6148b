#include "engine/runtime/navfile/binary/PlainGraph.h"

#include "engine/runtime/graph/VerifyGraph.h"

namespace cairn {
namespace {

NavPage viewPage(const schema::Page& stored, const std::shared_ptr<const void>& storage) {
    const auto cells = viewArray<CellEntry>(stored.cells());
    const auto surfaces = viewArray<NavSurface>(stored.surfaces());
    const auto layerSets = viewArray<LayerMask>(stored.layer_sets());
    const auto edges = viewArray<Edge>(stored.edges());
    verify(cells.size() == chunkCells + 1 && surfaces.size() <= chunkCells, "a page is not of 32 by 32 cells");
    verify(cells.front().firstEdge() == 0 && cells.back().firstEdge() == edges.size(),
           "a page's edges do not match its cells");
    for (std::size_t cell = 0; cell < chunkCells; ++cell) {
        verify(cells[cell].surface() < surfaces.size(), "a cell's surface is out of range");
        verify(cells[cell].firstEdge() <= cells[cell + 1].firstEdge(), "a cell's edges are out of range");
    }
    NavPage page{cells.data(), edges.data(), surfaces.data(), layerSets, storage};
    if (stored.closers()) page.closers = viewArray<LayerMask>(stored.closers());
    if (stored.node_closers()) page.nodeClosers = viewArray<std::uint32_t>(stored.node_closers());
    if (stored.edge_closers()) page.edgeClosers = viewArray<std::uint32_t>(stored.edge_closers());
    if (stored.barriers()) page.barriers = viewArray<NavBarrier>(stored.barriers());
    if (stored.undersides()) page.undersides = viewArray<std::int16_t>(stored.undersides());
    verifyPage(page, surfaces);
    return page;
}

} // namespace

NavGraphPtr readPlainGraph(const PartReader& part, NavGraph::Parts parts, const std::shared_ptr<const void>& storage) {
    const auto& stored = part.root<schema::Graph>();
    verify(std::cmp_equal(stored.chunks()->size(), parts.grid.chunks().count()), "its chunks do not cover the grid");
    std::uint64_t edgeBytes = 0;
    parts.chunks.reserve(stored.chunks()->size());
    for (const schema::Chunk* chunk : *stored.chunks()) {
        verify(chunk->floors()->size() <= maxFloors, "a column has more than 16 floors");
        std::vector<NavPage> pages;
        pages.reserve(chunk->floors()->size());
        for (const schema::Page* page : *chunk->floors()) {
            const NavPage& viewed = pages.emplace_back(viewPage(*page, storage));
            edgeBytes += viewed.allEdges().size_bytes() + viewed.barriers.size_bytes();
        }
        verify(edgeBytes <= part.size(), "pages share their edges");
        parts.chunks.push_back(std::make_shared<const NavChunk>(std::move(pages)));
    }
    const auto links = viewArray<NavLink>(stored.link_edges());
    parts.links.assign(links.begin(), links.end());
    auto graph = std::make_shared<const NavGraph>(std::move(parts));
    verifyGraph(*graph);
    return graph;
}

} // namespace cairn
