#pragma once

#include "engine/runtime/grid/Chunks.h"

#include <cstdint>

namespace cairn {

/// A surface, by cell and floor (its position in the column, lowest first). Edits elsewhere never change it.
/// From the top: 4 bits of floor, 7 + 7 of chunk, and 5 + 5 of cell in the chunk.
using NodeId = std::uint32_t;
inline constexpr NodeId noNode = 0xFFFFFFFF;
inline constexpr int nodeIdBits = 28;

constexpr NodeId nodeId(Cell cell, int floor) {
    return static_cast<NodeId>(floor << 24 | (cell.y >> chunkShift) << 17 | (cell.x >> chunkShift) << 10 |
                               indexInChunk(cell));
}

constexpr Cell cellOf(NodeId node) {
    return {static_cast<int>((node >> 5 & 0xFE0) | (node & 31)),
            static_cast<int>((node >> 12 & 0xFE0) | (node >> 5 & 31))};
}

constexpr int floorOf(NodeId node) {
    return static_cast<int>(node >> 24);
}

constexpr bool sameCell(NodeId a, NodeId b) {
    return ((a ^ b) & 0xFFFFFF) == 0;
}

/// A page is one floor of one chunk.
constexpr std::uint32_t pageOf(NodeId node) {
    return node >> 10;
}

constexpr std::uint32_t indexInPage(NodeId node) {
    return node & (chunkCells - 1);
}

} // namespace cairn
