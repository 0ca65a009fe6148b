#include "engine/runtime/navfile/binary/BandMoves.h"

#include <bit>

namespace cairn {
namespace {

class BandMoveLister {
public:
    explicit BandMoveLister(const NavGraph& graph) : graph_(graph) {}

    void add(int chunk) {
        const CellRect square = graph_.grid().chunks().squareOf(chunk);
        const std::optional<Penalty> even = evenPenaltyAround(square);
        for (int floor = 0; const NavPage& page : graph_.parts().chunks[chunk]->floors) {
            const NodeId first = nodeId({square.left, square.top}, floor++);
            PagePlane& numbers = moves_.pages.emplace_back(&page, PagePlane()).second;
            for (NodeId cell = 0; cell < chunkCells; ++cell)
                numbers[cell] = even && page.edgeClosers.empty() ? recalledNumber(page, first + cell, *even)
                                                                 : numberOf(page, first + cell);
        }
    }

    BandMoves take() { return std::move(moves_); }

private:
    /// All that the list of a cell on even ground follows from, if its moves go to its neighbours.
    struct Recent {
        std::uint64_t setting = ~std::uint64_t{0};
        std::array<std::uint64_t, 8> edges{}; ///< less the cell's own id
        std::uint32_t number = 0;
    };
    static constexpr int recentBits = 10;

    /// The penalty of every node that a move from the square can lead to, if they all have the same.
    std::optional<Penalty> evenPenaltyAround(CellRect square) const {
        Penalty lowest = std::numeric_limits<Penalty>::max(), highest = std::numeric_limits<Penalty>::min();
        graph_.grid().chunks().forEachChunkIn(square.grown(1), [&](int chunk) {
            lowest = std::min(lowest, graph_.parts().chunks[chunk]->lowestPenalty);
            highest = std::max(highest, graph_.parts().chunks[chunk]->highestPenalty);
        });
        return lowest >= highest ? std::optional(lowest) : std::nullopt;
    }

    /// Ids jump at a chunk's rim, and a hex's neighbours depend on whether its line is odd.
    std::uint32_t settingOf(NodeId node) const {
        const auto along = [hex = graph_.grid().isHex()](std::uint32_t at) {
            return at == 0 ? 2U : at == chunkSide - 1 ? 3U : hex ? at & 1 : 0U;
        };
        return floorOf(node) << 4 | along(node % chunkSide) << 2 | along(indexInPage(node) / chunkSide);
    }

    /// The same as `numberOf`, but a few lists come up again and again.
    std::uint32_t recalledNumber(const NavPage& page, NodeId from, Penalty penalty) {
        const std::span<const Edge> edges = page.edgesOf(indexInPage(from));
        if (edges.size() > Recent().edges.size()) return numberOf(page, from);
        const auto relative = [&, own = std::bit_cast<std::uint64_t>(Edge(from, {}, false, 0))](std::size_t index) {
            return std::bit_cast<std::uint64_t>(edges[index]) - own;
        };
        const std::uint64_t setting =
            std::uint64_t{static_cast<std::uint32_t>(penalty)} << 32 | settingOf(from) << 4 | edges.size();
        std::uint64_t hash = setting, differences = 0;
        for (std::size_t index = 0; index < edges.size(); ++index)
            hash = hash * 5 + relative(index);
        Recent& recent = recent_[hash * 0x9E3779B97F4A7C15 >> (64 - recentBits)];
        for (std::size_t index = 0; index < edges.size(); ++index)
            differences |= recent.edges[index] ^ relative(index);
        if (differences == 0 && recent.setting == setting) return recent.number;

        const std::uint32_t number = numberOf(page, from);
        const auto isNear = [](const PackedMove& move) {
            return std::abs(move.right) <= 1 && std::abs(move.down) <= 1;
        };
        if (!std::ranges::all_of(list_, isNear)) return number;
        recent = {.setting = setting, .number = number};
        for (std::size_t index = 0; index < edges.size(); ++index)
            recent.edges[index] = relative(index);
        return number;
    }

    std::uint32_t numberOf(const NavPage& page, NodeId from) {
        list_.clear();
        for (const Edge& edge : page.edgesOf(indexInPage(from)))
            list_.push_back(moveOf(page, from, edge));
        if (latest_ < moves_.lists.size() && moves_.lists[latest_] == list_) return latest_;
        const auto [entry, added] = numbers_.try_emplace(list_, static_cast<std::uint32_t>(numbers_.size()));
        if (added) moves_.lists.push_back(list_);
        return latest_ = entry->second;
    }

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

    const NavGraph& graph_;
    BandMoves moves_;
    MoveList list_;
    std::uint32_t latest_ = 0;
    MoveListNumbers numbers_;
    std::vector<Recent> recent_ = std::vector<Recent>(1 << recentBits);
};

} // namespace

BandMoves movesOfBand(const NavGraph& graph, int band, const Progress& progress) {
    BandMoveLister lister(graph);
    for (int index = 0, across = graph.grid().chunks().across(); index < across; ++index) {
        report(progress, index, across);
        lister.add(band * across + index);
    }
    return lister.take();
}

} // namespace cairn
