#pragma once

// How the search tables cut a map up. It depends on no terrain, so no edit can make it stale.
//
// A tile holds the moves within 9 x 9 cells: its own 8 x 8, and the first column and row of its neighbours. Tiles are
// the blocks of level 0, and a block of each higher level joins two of the level below, side by side and one above the
// other in turn. A node that tiles share is a port of every block that holds only some of them, and a pivot of the
// smallest that holds them all.

#include "engine/runtime/graph/NodeId.h"

#include <bit>

namespace cairn::tiling {

inline constexpr int tileShift = 3;
inline constexpr int tileSide = 1 << tileShift;
inline constexpr int tileCells = tileSide * tileSide;
inline constexpr int chunkLevel = 2 * (chunkShift - tileShift);

/// Numbers the blocks as a binary heap does: 1 is the whole map, and the halves of n are 2n and 2n + 1.
using BlockId = std::uint32_t;

constexpr int topLevel(int width, int height) {
    const auto lastTile = static_cast<unsigned>(std::max(width, height) - 1) >> tileShift;
    return std::max(chunkLevel, 2 * static_cast<int>(std::bit_width(lastTile)));
}

/// A tile's column in the even bits, and its row in the odd ones.
constexpr std::uint32_t tileCode(Cell cell) {
    auto both = static_cast<std::uint64_t>(cell.y >> tileShift) << 32 | static_cast<unsigned>(cell.x >> tileShift);
    both = (both | both << 8) & 0x00FF00FF00FF00FF;
    both = (both | both << 4) & 0x0F0F0F0F0F0F0F0F;
    both = (both | both << 2) & 0x3333333333333333;
    both = (both | both << 1) & 0x5555555555555555;
    return static_cast<std::uint32_t>(both | both >> 31);
}

constexpr BlockId tileAt(Cell cell, int top) {
    return 1U << top | tileCode(cell);
}

constexpr Cell cornerOfTile(Cell cell) {
    return {cell.x & -tileSide, cell.y & -tileSide};
}

/// Of the smallest block that has both cells as its own.
constexpr int levelJoining(Cell one, Cell other) {
    return static_cast<int>(std::bit_width(tileCode(one) ^ tileCode(other)));
}

/// Where a node in this cell is a pivot, unless a long move leads to it. 0 if only one tile holds the cell.
constexpr int levelOfCell(Cell cell) {
    return levelJoining(cell, {std::max(cell.x - 1, 0), std::max(cell.y - 1, 0)});
}

/// Whether the tile with this corner holds the cell.
constexpr bool holds(Cell corner, Cell cell) {
    return static_cast<unsigned>(cell.x - corner.x) <= tileSide && static_cast<unsigned>(cell.y - corner.y) <= tileSide;
}

/// Whether a move is too long for any tile to be sure to hold both ends. It then belongs to the tile that it leaves.
constexpr bool isLongMove(Cell from, Cell to) {
    return static_cast<unsigned>(to.x - from.x + 1) > 2 || static_cast<unsigned>(to.y - from.y + 1) > 2;
}

/// The position of a node among those of its own tile.
constexpr std::uint32_t indexInTile(NodeId node) {
    return static_cast<std::uint32_t>(floorOf(node)) * tileCells + (node >> (chunkShift - tileShift) & 0x38) +
           (node & 7);
}

/// Where a node lies in its tile's tables.
struct Seat {
    std::uint16_t piece = 0;
    std::uint16_t column = 0;
};

/// The same for all the nodes of one tile, and for no others.
constexpr NodeId tileBitsOf(NodeId node) {
    return node & 0xFFFFFF & ~(7U << chunkShift | 7U);
}

/// Sorts ports by level and then along their cut, so that a block's ports are a few runs of its parent's nodes.
using PortKey = std::uint64_t;

constexpr PortKey portKey(NodeId node, int level) {
    return static_cast<PortKey>(level) << 48 | static_cast<PortKey>(cellOf(node).x + cellOf(node).y) << 32 | node;
}

constexpr int levelOfPort(PortKey key) {
    return static_cast<int>(key >> 48);
}

} // namespace cairn::tiling
