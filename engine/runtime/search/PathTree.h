#pragma once

#include "engine/runtime/graph/Path.h"

#include <unordered_map>

namespace cairn {

/// The cheapest paths from one start, kept after the search has gone on to other things. A state is a node and, for an
/// agent that pays to turn, the heading in which it was reached.
struct PathTree {
    struct Arrival {
        NodeId state = noNode;
        Cost cost = 0;
    };

    std::unordered_map<NodeId, Arrival> arrivals; ///< by node
    std::unordered_map<NodeId, NodeId> before;    ///< by state; `noNode` at the start

    /// Empty if the node was not reached. The view must be the one that was searched.
    Path pathTo(const OpenGraph& view, NodeId node) const;
};

/// The path along states that are listed from the last to the first.
Path pathBackAlong(const OpenGraph& view, std::vector<NodeId> states, Cost cost);

} // namespace cairn
