#include "engine/runtime/navfile/binary/PackedGraph.h"
#include "engine/runtime/navfile/binary/PackedPage.h"
#include "engine/runtime/support/Text.h"

#include <map>
#include <unordered_map>

namespace cairn {
namespace {

static_assert(std::has_unique_object_representations_v<PackedMove> && std::has_unique_object_representations_v<NavLink>,
              "padding would make equal graphs give different bytes");

auto storePacked(PartBuilder& builder, const std::string& bytes) {
    return storeArray<std::uint8_t>(builder, bytes);
}

/// Moves, lists of moves and pages all repeat, so each is stored once and numbered in the order of its first use.
class GraphPacker {
public:
    explicit GraphPacker(const NavGraph& graph) : graph_(graph) { numberOfList({}); }

    void write(UnpackedSize& size, const JsonWriter::Sink& sink, const Progress& progress) {
        const NavGraph::Parts& parts = graph_.parts();
        std::string chunks;
        std::uint64_t edgeCount = 0;
        for (int chunk = 0; chunk < std::ssize(parts.chunks); ++chunk) {
            report<std::size_t>(progress, chunk, parts.chunks.size());
            const CellRect square = parts.grid.chunks().squareOf(chunk);
            const std::vector<NavPage>& floors = parts.chunks[chunk]->floors;
            packNumber(chunks, floors.size());
            for (int floor = 0; floor < std::ssize(floors); ++floor) {
                packNumber(chunks, numberOfPage(floors[floor], nodeId({square.left, square.top}, floor)));
                edgeCount += floors[floor].allEdges().size();
            }
            size.add(0, floors.size(), 0);
        }
        size.add(0, 0, edgeCount);
        if (std::uint64_t{pages_.size()} + lists_.size() + chunks.size() + std::span(moves_).size_bytes() +
                std::span(parts.links).size_bytes() >
            largestPart)
            throw std::length_error("the graph of the agent " + excerpt(graph_.agent()) +
                                    " needs more than 2 GiB; split the level");
        PartBuilder builder;
        const auto storedChunks = storePacked(builder, chunks);
        const auto pages = storePacked(builder, pages_);
        const auto lists = storePacked(builder, lists_);
        const auto moves = storeArray<schema::PackedMove>(builder, moves_);
        const auto links = storeArray<schema::LinkEdge>(builder, parts.links);
        writePart(builder, schema::CreatePackedGraph(builder, -1, edgeCount, storedChunks, pages, lists, moves, links),
                  sink);
    }

private:
    PackedMove moveOf(const NavPage& page, NodeId from, const Edge& edge) const {
        const Cell here = cellOf(from), there = cellOf(edge.target());
        PackedMove move{static_cast<std::int16_t>(there.x - here.x), static_cast<std::int16_t>(there.y - here.y),
                        static_cast<std::int16_t>(floorOf(edge.target()) - floorOf(from)), edge.kind(),
                        static_cast<std::uint8_t>(edge.diagonal())};
        if (edge.kind() != MoveKind::Link) move.length = static_cast<std::uint32_t>(graph_.lengthOf(from, edge));
        move.extra =
            static_cast<std::uint32_t>(edge.cost()) -
            move.cost(graph_.grid().costs, graph_.surface(from).penalty, graph_.surface(edge.target()).penalty);
        if (!page.edgeClosers.empty()) move.closers = page.edgeClosers[&edge - page.edges];
        return move;
    }

    std::uint32_t numberOfList(const MoveList& list) {
        const auto [entry, added] = listNumbers_.try_emplace(list, static_cast<std::uint32_t>(listNumbers_.size()));
        if (!added) return entry->second;
        packNumber(lists_, list.size());
        for (const PackedMove& move : list) {
            const auto [known, isNew] = moveNumbers_.try_emplace(move, moves_.size());
            if (isNew) moves_.push_back(move);
            packNumber(lists_, known->second);
        }
        return entry->second;
    }

    std::size_t numberOfPage(const NavPage& page, NodeId first) {
        PagePlane numbers;
        MoveList list, before;
        for (NodeId cell = 0; cell < chunkCells; ++cell) {
            list.clear();
            for (const Edge& edge : page.edgesOf(cell))
                list.push_back(moveOf(page, first + cell, edge));
            numbers[cell] = cell > 0 && list == before ? numbers[cell - 1] : numberOfList(list);
            list.swap(before);
        }
        const auto [entry, added] = pageNumbers_.try_emplace(packPage(page, numbers), pageNumbers_.size());
        if (added) {
            packNumber(pages_, entry->first.size());
            pages_ += entry->first;
        }
        return entry->second;
    }

    const NavGraph& graph_;
    MoveList moves_;
    std::string lists_;
    std::string pages_;
    std::map<PackedMove, std::size_t> moveNumbers_;
    std::map<MoveList, std::uint32_t> listNumbers_;
    std::unordered_map<std::string, std::size_t> pageNumbers_;
};

bool hasSamePages(const NavGraph& a, const NavGraph& b) {
    return a.parts().links == b.parts().links &&
           std::ranges::equal(a.parts().chunks, b.parts().chunks, [](const auto& one, const auto& other) {
               return one == other || one->floors == other->floors;
           });
}

} // namespace

std::string UnpackedSize::limitText() {
    return "the limit of " + std::to_string(mostBakedSurfaces) +
           " surfaces, counted once for each agent with rules of its own";
}

void writePackedGraphs(std::span<const NavGraphPtr> graphs, const JsonWriter::Sink& sink, const Progress& progress) {
    UnpackedSize size;
    std::vector<int> written;
    const double share = 1.0 / static_cast<double>(graphs.size());
    for (int index = 0; index < std::ssize(graphs); ++index) {
        const NavGraph& graph = *graphs[index];
        size.add(graph.parts().chunks.size(), 0, 0);
        const auto same = std::ranges::find_if(written, [&](int other) { return hasSamePages(graph, *graphs[other]); });
        if (same != written.end()) {
            PartBuilder builder;
            writePart(builder, schema::CreatePackedGraph(builder, *same), sink);
        } else {
            GraphPacker(graph).write(size, sink, stage(progress, share * index, share * (index + 1)));
            written.push_back(index);
        }
        if (!size.fits())
            throw std::length_error("the graphs take more memory than " + UnpackedSize::limitText() +
                                    "; export fewer agents, or split the level");
    }
}

} // namespace cairn
