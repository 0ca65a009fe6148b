#pragma once

#include "engine/runtime/grid/Cell.h"

namespace cairn {

/// Levels and graphs are stored in square chunks, which snapshots share.
inline constexpr int chunkShift = 5;
inline constexpr int chunkSide = 1 << chunkShift;
inline constexpr int chunkCells = chunkSide * chunkSide;

inline constexpr int maxGridSide = 4096;
inline constexpr int maxFloors = 16; ///< spans in one column
inline constexpr int maxHeight = 30000;
inline constexpr int farthestPlace = 1'000'000'000; ///< a place may lie off the map, but no farther than this

constexpr int indexInChunk(Cell cell) {
    return (cell.y & (chunkSide - 1)) << chunkShift | (cell.x & (chunkSide - 1));
}

/// Numbers the chunks of a map row by row.
struct ChunkLayout {
    int width = 0; ///< in cells
    int height = 0;

    int across() const { return (width + chunkSide - 1) >> chunkShift; }
    int down() const { return (height + chunkSide - 1) >> chunkShift; }
    int count() const { return across() * down(); }
    CellRect bounds() const { return {0, 0, width, height}; }
    int chunkOf(Cell cell) const { return (cell.y >> chunkShift) * across() + (cell.x >> chunkShift); }
    /// The chunk's whole square, which may reach past the map's rim.
    CellRect squareOf(int chunk) const {
        const int left = chunk % across() * chunkSide, top = chunk / across() * chunkSide;
        return {left, top, left + chunkSide, top + chunkSide};
    }
    CellRect cellsOf(int chunk) const { return squareOf(chunk).clipped(bounds()); }
    template <class Visit>
    void forEachChunkIn(CellRect cells, Visit&& visit) const {
        cells = cells.clipped(bounds());
        if (cells.empty()) return;
        for (int y = cells.top >> chunkShift; y <= (cells.bottom - 1) >> chunkShift; ++y)
            for (int x = cells.left >> chunkShift; x <= (cells.right - 1) >> chunkShift; ++x)
                visit(y * across() + x);
    }
    bool operator==(const ChunkLayout&) const = default;
};

} // namespace cairn
