#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// A chunk's walks, steps and penalties in eight bytes a cell, so that a straight line need not read its edges.
struct EvenGround {
    struct Ground {
        Penalty penalty = 0;
        std::uint8_t level = 0;   ///< a bit for each direction in which a walk or step stays on this floor
        std::uint8_t uneven = 0;  ///< likewise where it is a step, or leads to another floor
        std::uint8_t corners = 0; ///< a bit for each corner at which a wall ends, and perhaps `unsure`
        /// Every cell that is nearer than this in both x and y, and in this chunk, has no wall at any corner, and a
        /// walk in every direction to the same floor and penalty.
        std::uint8_t reach = 0;
    };
    using Page = std::array<Ground, chunkCells>;
    static constexpr unsigned unsure = 128; ///< some of the cell's `corners` may be open after all

    /// On a chunk's rim, level ground all round a corner is taken to be joined. Only a barrier in the next chunk can
    /// belie that, and a strict diagonal would tell of it.
    static bool knowsRims(const NavGraph& graph) {
        return !graph.hasBarriers() ||
               (graph.grid().shape == Shape::Square8 && graph.grid().corners == Corners::Strict);
    }

    /// The page of a surface that exists. The first to ask, on any thread, works out the chunk's.
    static const Page& around(const NavGraph& graph, NodeId node) {
        const int index = graph.grid().chunks().chunkOf(cellOf(node));
        const NavChunk& chunk = *graph.parts().chunks[index];
        std::call_once(chunk.groundFound, [&] { chunk.ground = std::make_shared<const EvenGround>(graph, index); });
        return chunk.ground->floors[floorOf(node)];
    }

    EvenGround(const NavGraph& graph, int chunk);

    std::vector<Page> floors;
};

} // namespace cairn
