#include "engine/runtime/tables/EvenGround.h"

namespace cairn {
namespace {

using GroundOfPage = std::array<EvenGround::Ground, chunkCells>;
using BitsOfPage = std::array<std::uint8_t, chunkCells>;

/// Reads only the chunk's own edges, whose costs tell whether the next cell's penalty is the same. So a chunk that has
/// not changed keeps its pages, whatever became of its neighbours.
class GroundReader {
public:
    explicit GroundReader(const NavGraph& graph)
        : graph_(graph), grid_(graph.grid()), diagonal_(toCost(grid_.diagonalCost)) {
        for (int direction = 0; direction < grid_.directionCount(); ++direction)
            bits_[slotOf(grid_.offset(direction))] = static_cast<std::uint8_t>(1U << direction);
    }

    void read(NodeId node, EvenGround::Ground& ground, std::uint8_t& even) const {
        const Penalty penalty = graph_.surface(node).penalty;
        const std::array evenCost{crossingCost(sideLength, penalty, penalty),
                                  crossingCost(diagonal_, penalty, penalty)};
        const Axial here = grid_.axial(cellOf(node));
        unsigned level = 0, uneven = 0, same = 0;
        for (const Edge& edge : graph_.edges(node)) {
            if (!isOnFoot(edge.kind())) continue;
            const Axial way = grid_.axial(cellOf(edge.target())) - here;
            if (std::abs(way.q) > 1 || std::abs(way.r) > 1) continue;
            const unsigned bit = bits_[slotOf(way)] & ~(level | uneven);
            const bool stays = floorOf(edge.target()) == floorOf(node);
            if (stays) level |= bit;
            if (!stays || edge.kind() == MoveKind::Step)
                uneven |= bit;
            else if (edge.cost() == evenCost[edge.diagonal() ? 1 : 0])
                same |= bit;
        }
        ground = {penalty, static_cast<std::uint8_t>(level), static_cast<std::uint8_t>(uneven)};
        even = static_cast<std::uint8_t>(same);
    }

private:
    static int slotOf(Axial way) { return 3 * way.r + way.q + 4; }

    const NavGraph& graph_;
    Grid grid_;
    Cost diagonal_;
    std::array<std::uint8_t, 9> bits_{};
};

/// The largest even square that each cell is a corner of, within the page.
void measureReaches(const Grid& grid, int quadrant, const BitsOfPage& even, GroundOfPage& ground) {
    const Axial way = grid.offset(4 + quadrant);
    const unsigned across = way.q > 0 ? 1 : 4, down = way.r > 0 ? 2 : 8;
    const unsigned all = across | down | (grid.shape == Shape::Square8 ? 16U << quadrant : 0);
    const int farX = way.q > 0 ? chunkSide - 1 : 0, farY = way.r > 0 ? chunkSide - 1 : 0;
    std::array<int, chunkSide> beyond{}; // the row before, from its far end
    for (int row = 1; row < chunkSide; ++row) {
        int at = indexInChunk({farX, farY - way.r * row});
        for (int column = 1, beside = 0, corner = 0; column < chunkSide; ++column) {
            at -= way.q;
            const bool open = (even[at] & all) == all && (even[at + way.q] & down) != 0 &&
                              (even[at + way.r * chunkSide] & across) != 0;
            beside = open ? 1 + std::min(std::min(beside, corner), std::min(beyond[column], 14)) : 0;
            corner = std::exchange(beyond[column], beside);
            ground[at].reaches |= static_cast<std::uint16_t>(beside << (4 * quadrant));
        }
    }
}

} // namespace

EvenGround::EvenGround(const NavGraph& graph) : across_(graph.grid().chunks().across()) {
    for (int index = 0; index < graph.grid().chunks().count(); ++index)
        chunks_.push_back(chunkOf(graph, index));
}

EvenGround::EvenGround(const NavGraph& graph, const EvenGround& earlier) : across_(graph.grid().chunks().across()) {
    const auto& baked = graph.parts().chunks;
    const bool sameLayout = across_ == earlier.across_ && baked.size() == earlier.chunks_.size();
    chunks_.reserve(baked.size());
    for (int index = 0; index < std::ssize(baked); ++index) {
        const bool same = sameLayout && earlier.chunks_[index].serial == baked[index]->serial;
        chunks_.push_back(same ? earlier.chunks_[index] : chunkOf(graph, index));
    }
}

EvenGround::Chunk EvenGround::chunkOf(const NavGraph& graph, int index) {
    const Grid& grid = graph.grid();
    const NavChunk& baked = *graph.parts().chunks[index];
    if (baked.nodeCount == 0) return {.serial = baked.serial};

    const auto pages = std::make_shared<std::vector<Page>>(baked.floors.size());
    const GroundReader reader(graph);
    graph.forEachNodeIn(index, [&](NodeId node) {
        Page& page = (*pages)[floorOf(node)];
        reader.read(node, page.ground[indexInPage(node)], page.even[indexInPage(node)]);
    });
    Chunk chunk{{pages, pages->data()}, baked.serial, static_cast<std::uint16_t>(pages->size())};
    const unsigned everyDirection = (1U << grid.directionCount()) - 1;
    for (Page& page : *pages) {
        for (int quadrant = 0; quadrant < 4 && !grid.isHex(); ++quadrant)
            measureReaches(grid, quadrant, page.even, page.ground);
        unsigned cramped = 0;
        CellRect{0, 0, chunkSide, chunkSide}.forEach([&](Cell cell) {
            if (page.even[indexInChunk(cell)] != everyDirection) cramped |= blockBit(cell);
        });
        chunk.openBlocks |= static_cast<std::uint16_t>(~cramped);
    }
    return chunk;
}

std::size_t EvenGround::bytes() const {
    std::size_t total = 0;
    for (const Chunk& chunk : chunks_)
        total += sizeof(Chunk) + chunk.floors * sizeof(Page);
    return total;
}

} // namespace cairn
