#pragma once

#include "engine/runtime/graph/NavGraph.h"

#include <queue>

#include <unordered_set>

namespace cairn {

/// Rules out a way between two nodes by flooding patches, and not cells: a patch is ground within one chunk that is
/// joined on foot. A chunk keeps its patches, so they serve every later flood, also after edits elsewhere. It takes
/// every door to be open. The graph must outlive it.
class ChunkFlood {
public:
    ChunkFlood(const NavGraph& graph, NodeId start, NodeId goal);

    /// Floods one more patch, the nearest to the goal, and says whether the answer is known.
    bool advance();
    /// If not, there is no way.
    bool found() const { return found_; }
    /// A node of each patch that was met.
    const std::vector<NodeId>& met() const { return met_; }

private:
    using Patch = std::pair<int, std::uint16_t>; ///< a chunk, and the number within it
    using Waiting = std::pair<double, Patch>;

    Patch patchOf(NodeId node) const;
    void meet(NodeId node);

    const NavGraph* graph_;
    Point target_;
    Patch goal_;
    Patch last_{-1, 0};
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
    std::unordered_set<int> seen_;
    std::vector<NodeId> met_;
    bool found_ = false;
};

} // namespace cairn
