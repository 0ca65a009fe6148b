#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// How one bake of a map differs from an earlier one. Finding out takes time only for the chunks that differ.
struct GraphChanges {
    struct Move {
        NodeId from = noNode;
        NodeId to = noNode;
        Cost cost = noCost; ///< `noCost` for one that has gone
    };

    /// Both must have the same grid.
    GraphChanges(const NavGraph& before, const NavGraph& after);

    std::vector<Move> moves;      ///< that have come or gone; one whose cost has changed has done both
    std::vector<NodeId> newNodes; ///< where the agent could not stand before
    bool heights = false;         ///< whether a node has risen or sunk
    bool oneWay = false;          ///< whether any of the moves now differs from its way back
};

} // namespace cairn
