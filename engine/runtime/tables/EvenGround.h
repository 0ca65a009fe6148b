#pragma once

#include "engine/runtime/graph/NavGraph.h"

#include <array>
#include <memory>
#include <vector>

namespace cairn {

/// A graph's walks, steps and penalties in a few bytes a cell, so that straightening and smoothing a path need not read
/// its edges. Ground is even where walks join cells of one floor and one penalty.
class EvenGround {
public:
    static constexpr int blockSide = 8;

    /// What a straight line needs to know of one surface.
    struct Ground {
        Penalty penalty = 0;
        std::uint8_t level = 0;    ///< a bit for each direction in which a walk or step stays on this floor
        std::uint8_t uneven = 0;   ///< likewise where it is a step, or leads to another floor
        std::uint16_t reaches = 0; ///< four bits for each quadrant

        /// On squares: for so many cells each way, all ground is even between sides `quadrant` and `quadrant + 1`.
        int reach(int quadrant) const { return reaches >> (4 * quadrant) & 15; }
        bool operator==(const Ground&) const = default;
    };

    explicit EvenGround(const NavGraph& graph);
    /// The same, but it shares with `earlier` the chunks that their graphs share.
    EvenGround(const NavGraph& graph, const EvenGround& earlier);

    const Ground& at(Cell cell, int floor) const { return pageAt(cell, floor).ground[indexInChunk(cell)]; }
    /// Whether a walk leads that way to the same floor and penalty.
    bool goesOn(Cell cell, int floor, int direction) const {
        return (pageAt(cell, floor).even[indexInChunk(cell)] >> direction & 1) != 0;
    }
    bool isStacked(Cell cell) const { return chunkAt(cell).floors > 1; }
    /// Whether, on some floor, the ground goes on in every direction from each cell of this cell's block.
    bool isWideOpen(Cell cell) const { return (chunkAt(cell).openBlocks & blockBit(cell)) != 0; }
    std::size_t bytes() const;

private:
    struct Page {
        std::array<Ground, chunkCells> ground{};
        std::array<std::uint8_t, chunkCells> even{};
    };

    struct Chunk {
        std::shared_ptr<const Page> pages = {}; ///< the first of `floors`
        std::uint64_t serial = 0;
        std::uint16_t floors = 0;
        std::uint16_t openBlocks = 0;
    };

    static Chunk chunkOf(const NavGraph& graph, int index);
    static unsigned blockBit(Cell cell) {
        constexpr int across = chunkSide / blockSide;
        return 1U << (cell.y / blockSide % across * across + cell.x / blockSide % across);
    }
    const Chunk& chunkAt(Cell cell) const { return chunks_[(cell.y >> chunkShift) * across_ + (cell.x >> chunkShift)]; }
    const Page& pageAt(Cell cell, int floor) const { return chunkAt(cell).pages.get()[floor]; }

    int across_;
    std::vector<Chunk> chunks_;
};

} // namespace cairn
