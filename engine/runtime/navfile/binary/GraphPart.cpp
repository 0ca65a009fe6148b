#include "engine/runtime/navfile/binary/GraphPart.h"

#include "engine/runtime/graph/VerifyGraph.h"
#include "engine/runtime/support/Text.h"

#include <map>
#include <unordered_map>

namespace cairn {
namespace {

static_assert(std::has_unique_object_representations_v<NavSurface> && std::has_unique_object_representations_v<NavLink>,
              "padding would make equal graphs give different bytes");

class GraphStorer {
public:
    explicit GraphStorer(const NavGraph& graph) : graph_(graph), builder_(likelySize(graph)) {}

    void write(const JsonWriter::Sink& sink, const Progress& progress) {
        std::vector<flatbuffers::Offset<schema::Chunk>> chunks;
        for (const auto& chunk : graph_.parts().chunks) {
            report(progress, chunks.size(), graph_.parts().chunks.size());
            std::vector<flatbuffers::Offset<schema::Page>> floors;
            floors.reserve(chunk->floors.size());
            for (const NavPage& page : chunk->floors)
                floors.push_back(store(page));
            chunks.push_back(schema::CreateChunk(builder_, builder_.CreateVector(floors)));
        }
        makeRoomFor(std::span(graph_.parts().links).size_bytes());
        const auto links = storeArray<schema::LinkEdge>(builder_, graph_.parts().links);
        writePart(builder_, schema::CreateGraph(builder_, builder_.CreateVector(chunks), links), sink);
    }

private:
    /// Growing the buffer would hold it twice.
    static std::size_t likelySize(const NavGraph& graph) {
        std::size_t size = 1 << 16;
        for (const auto& chunk : graph.parts().chunks)
            for (const NavPage& page : chunk->floors)
                size += page.allEdges().size_bytes() + chunkCells * (sizeof(NavSurface) + sizeof(CellEntry) + 1);
        return std::min(size, largestPart);
    }

    void makeRoomFor(std::size_t bytes) const {
        if (builder_.GetSize() + bytes > largestPart)
            throw std::length_error("the graph of the agent " + excerpt(graph_.agent()) +
                                    " needs more than 2 GiB; split the level");
    }

    /// Pages of wall or of open ground repeat, so equal ones are stored once.
    auto storeCells(std::span<const CellEntry> cells) {
        auto& offset = storedCells_[std::string(reinterpret_cast<const char*>(cells.data()), cells.size_bytes())];
        if (offset.IsNull()) offset = storeArray<std::uint32_t>(builder_, cells);
        return offset;
    }

    template <class Stored, class Item>
    flatbuffers::Offset<flatbuffers::Vector<Stored>> storeIfAny(std::span<const Item> items) {
        makeRoomFor(items.size_bytes());
        return items.empty() ? 0 : storeArray<Stored>(builder_, items);
    }

    flatbuffers::Offset<schema::Page> store(const NavPage& page) {
        makeRoomFor(page.allEdges().size_bytes());
        std::map<std::array<std::uint32_t, 3>, std::size_t> indexOf;
        std::vector<NavSurface> distinct;
        std::array<CellEntry, chunkCells + 1> entries;
        for (std::size_t cell = 0, index = 0; cell < chunkCells; ++cell) {
            if (const NavSurface& surface = page.surface(cell); cell == 0 || surface != distinct[index]) {
                index = indexOf.try_emplace(std::bit_cast<std::array<std::uint32_t, 3>>(surface), distinct.size())
                            .first->second;
                if (index == distinct.size()) distinct.push_back(surface);
            }
            entries[cell] = {page.cells[cell].firstEdge(), index};
        }
        entries.back() = {page.cells[chunkCells].firstEdge(), 0};
        const auto edges = storeArray<schema::Edge>(builder_, page.allEdges());
        const auto cells = storeCells(entries);
        const auto surfaces = storeArray<schema::Surface>(builder_, distinct);
        const auto layerSets = storeArray<std::uint64_t>(builder_, page.layerSets);
        const auto closers = storeIfAny<std::uint64_t>(page.closers);
        const auto nodeClosers = storeIfAny<std::uint32_t>(page.nodeClosers);
        const auto edgeClosers = storeIfAny<std::uint32_t>(page.edgeClosers);
        const auto barriers = storeIfAny<std::uint32_t>(page.barriers);
        const auto undersides = storeIfAny<std::int16_t>(page.undersides);
        return schema::CreatePage(builder_, cells, surfaces, layerSets, edges, closers, nodeClosers, edgeClosers,
                                  barriers, undersides);
    }

    const NavGraph& graph_;
    PartBuilder builder_;
    std::unordered_map<std::string, flatbuffers::Offset<flatbuffers::Vector<std::uint32_t>>> storedCells_;
};

void viewDoors(const schema::Page& stored, NavPage& page) {
    if (stored.closers()) page.closers = viewArray<LayerMask>(stored.closers());
    if (stored.node_closers()) page.nodeClosers = viewArray<std::uint32_t>(stored.node_closers());
    if (stored.edge_closers()) page.edgeClosers = viewArray<std::uint32_t>(stored.edge_closers());
    if (stored.barriers()) page.barriers = viewArray<NavBarrier>(stored.barriers());
    verify((page.nodeClosers.empty() || page.nodeClosers.size() == chunkCells) &&
               (page.edgeClosers.empty() || page.edgeClosers.size() == page.allEdges().size()) &&
               (page.closers.empty() || (page.closers.back() & Closers::more) == 0),
           "a page's doors do not match its cells");
    for (const auto indices : {page.nodeClosers, page.edgeClosers})
        for (const std::uint32_t index : indices)
            verify(index < page.closers.size(), "a door is out of range");
    verify(std::ranges::is_sorted(page.barriers, {}, &NavBarrier::cell), "a page's barriers are out of order");
}

/// Checks the indices that stay within the page. `verifyGraph` checks the rest.
NavPage viewPage(const schema::Page& stored, const std::shared_ptr<const void>& storage) {
    const auto cells = viewArray<CellEntry>(stored.cells());
    const auto surfaces = viewArray<NavSurface>(stored.surfaces());
    const auto layerSets = viewArray<LayerMask>(stored.layer_sets());
    const auto edges = viewArray<Edge>(stored.edges());
    verify(cells.size() == chunkCells + 1 && surfaces.size() <= chunkCells && layerSets.size() <= chunkCells + 1,
           "a page is not of 32 by 32 cells");
    verify(cells.front().firstEdge() == 0 && cells.back().firstEdge() == edges.size(),
           "a page's edges do not match its cells");
    for (std::size_t cell = 0; cell < chunkCells; ++cell) {
        verify(cells[cell].surface() < surfaces.size(), "a cell's surface is out of range");
        verify(cells[cell].firstEdge() <= cells[cell + 1].firstEdge(), "a cell's edges are out of range");
    }
    for (const NavSurface& surface : surfaces)
        verify(surface.layerSet < layerSets.size(), "a surface's layers are out of range");
    for (const LayerMask layers : layerSets)
        verify(layers >> maxLayers == 0, "a surface's layer is unknown");
    NavPage page{cells.data(), edges.data(), surfaces.data(), layerSets, storage};
    viewDoors(stored, page);
    if (stored.undersides()) page.undersides = viewArray<std::int16_t>(stored.undersides());
    verify(page.undersides.empty() || page.undersides.size() == chunkCells,
           "a page's undersides do not match its cells");
    return page;
}

} // namespace

void writeGraphPart(const NavGraph& graph, const JsonWriter::Sink& sink, const Progress& progress) {
    GraphStorer(graph).write(sink, progress);
}

NavGraphPtr readGraphPart(const PartReader& part, NavGraph::Parts parts, const std::shared_ptr<const void>& storage) {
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
