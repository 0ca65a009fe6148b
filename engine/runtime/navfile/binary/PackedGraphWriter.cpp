#include "engine/runtime/navfile/binary/BandMoves.h"
#include "engine/runtime/navfile/binary/PackedGraph.h"
#include "engine/runtime/navfile/binary/PackedPage.h"
#include "engine/runtime/support/Parallel.h"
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
        const std::vector<std::vector<std::string>> bands = packBands(progress);
        const int across = parts.grid.chunks().across();
        std::string chunks;
        std::uint64_t edgeCount = 0;
        for (int chunk = 0; const std::vector<std::string>& band : bands) {
            auto packed = band.begin();
            for (const int end = chunk + across; chunk < end; ++chunk) {
                const std::vector<NavPage>& floors = parts.chunks[chunk]->floors;
                packNumber(chunks, floors.size());
                for (const NavPage& page : floors) {
                    packNumber(chunks, numberOfPage(*packed++));
                    edgeCount += page.allEdges().size();
                }
                size.add(0, floors.size(), 0);
            }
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
    /// The pages of each row of chunks. Only the numbering of the lists must go in order.
    std::vector<std::vector<std::string>> packBands(const Progress& progress) {
        std::vector<BandMoves> bands(graph_.grid().chunks().down());
        inParallel(bands.size(), stage(progress, 0, 0.7), [&](const WorkPart& part) {
            bands[part.index] = movesOfBand(graph_, static_cast<int>(part.index), part.progress);
        });
        std::vector<std::vector<std::uint32_t>> numbers(bands.size());
        for (std::size_t band = 0; band < bands.size(); ++band) {
            report(stage(progress, 0.7, 0.8), band, bands.size());
            for (const MoveList& list : bands[band].lists)
                numbers[band].push_back(numberOfList(list));
        }
        std::vector<std::vector<std::string>> packed(bands.size());
        inParallel(bands.size(), stage(progress, 0.8, 1), [&](const WorkPart& part) {
            for (auto& [page, lists] : bands[part.index].pages) {
                for (std::uint32_t& list : lists)
                    list = numbers[part.index][list];
                packed[part.index].push_back(packPage(*page, lists));
            }
        });
        return packed;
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

    std::size_t numberOfPage(std::string_view packed) {
        const auto [entry, added] = pageNumbers_.try_emplace(packed, pageNumbers_.size());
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
    MoveListNumbers listNumbers_;
    std::unordered_map<std::string_view, std::size_t> pageNumbers_; ///< valid within `write`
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
