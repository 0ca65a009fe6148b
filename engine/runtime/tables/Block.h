#pragma once

// For source files only: it includes Boost.

#include "engine/runtime/tables/Tiling.h"
#include "engine/runtime/tables/Weights.h"

#include <boost/container/small_vector.hpp>

#include <array>
#include <vector>

namespace cairn {

/// A part of a block that moves join, with the least costs over those moves.
///
/// Both tables have a column for each pivot, and a row for each port and then for each pivot. In a tile, its own nodes
/// stand in for the pivots, and there are only the ports' rows of `fromPivots`.
struct Piece {
    std::uint32_t pivots = 0;
    std::uint32_t ports = 0;
    WeightMatrix fromPivots;
    WeightMatrix toPivots; ///< shares the other's weights where all costs are the same both ways
};

/// Ports of a piece that follow each other among the rows of its parent too.
struct PortRun {
    std::uint32_t firstPort = 0;
    std::uint32_t firstRow = 0;
    std::uint32_t count = 0;
};

/// Where a piece with ports lies in the block above it.
struct Joint {
    std::uint32_t parent = 0;
    std::uint32_t firstRun = 0;
    std::uint32_t endRun = 0;
};

/// Where the nodes of a tile lie in its pieces.
struct TileLayout {
    std::vector<tiling::Seat> seats;      ///< by `indexInTile`
    std::vector<std::uint32_t> portNodes; ///< piece after piece, as indices in the `TileGraph`
};

/// Immutable, and shared by the tables of every bake in which its cells are unchanged.
struct Block {
    std::array<std::shared_ptr<const Block>, 2> halves; ///< null where there is no ground
    // Most blocks have one piece. Held in place, it comes from memory along with the block.
    boost::container::small_vector<Piece, 1> pieces;
    boost::container::small_vector<Joint, 2> joints; ///< for the pieces of the first half, and then of the second
    std::uint32_t firstJointOfSecond = 0;
    boost::container::small_vector<PortRun, 8> runs;
    TileLayout layout; ///< only in a tile
};

/// What the block above needs of a piece, and no search does.
struct Outline {
    std::vector<tiling::PortKey> ports; ///< sorted
    WeightMatrix shortcuts;             ///< its first rows have the least cost from each port to each
    bool symmetric = true;
};

struct BuiltBlock {
    std::shared_ptr<const Block> block;
    std::shared_ptr<const std::vector<Outline>> outlines; ///< one for each piece
    std::size_t bytes = 0;                                ///< of the block and those in it
    std::size_t outlineBytes = 0;
};

} // namespace cairn
