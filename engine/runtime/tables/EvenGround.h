#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// Where a graph is flat and of one penalty, in a byte a cell, so that straightening a path need not read its edges.
class EvenGround {
public:
    static constexpr int blockSide = 8;

    explicit EvenGround(const NavGraph& graph);

    /// Whether a walk leads that way to the same floor and penalty.
    bool goesOn(Cell cell, int floor, int direction) const {
        return (pageAt(cell, floor).directions[indexInChunk(cell)] >> direction & 1) != 0;
    }
    bool isStacked(Cell cell) const { return chunks_[layout_.chunkOf(cell)].floors > 1; }
    /// Whether, on some floor, the ground goes on in every direction from each cell of this cell's block.
    bool isWideOpen(Cell cell) const { return (chunks_[layout_.chunkOf(cell)].openBlocks & blockBit(cell)) != 0; }
    std::size_t bytes() const { return pages_.size() * sizeof(Page) + chunks_.size() * sizeof(Chunk); }

private:
    struct Page {
        std::array<std::uint8_t, chunkCells> directions{};
    };

    struct Chunk {
        std::uint32_t firstPage = 0;
        std::uint16_t floors = 0;
        std::uint16_t openBlocks = 0;
    };

    static unsigned blockBit(Cell cell) {
        constexpr int across = chunkSide / blockSide;
        return 1U << (cell.y / blockSide % across * across + cell.x / blockSide % across);
    }
    const Page& pageAt(Cell cell, int floor) const { return pages_[chunks_[layout_.chunkOf(cell)].firstPage + floor]; }

    ChunkLayout layout_;
    std::vector<Chunk> chunks_;
    std::vector<Page> pages_;
};

} // namespace cairn
