#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/OpenList.h"
#include "engine/runtime/graph/Path.h"
#include "engine/runtime/graph/Turning.h"
#include "engine/runtime/search/Heuristic.h"

#include <functional>

namespace cairn {

class Landmarks;

/// One A* search at a time, which can stop and go on. Its memory is reused and reset by a stamp, so a search does no
/// work in proportion to the map. Keep one for each thread.
class AStar {
public:
    struct Setup {
        OpenGraph view;
        NodeId start = noNode;
        NodeId goal = noNode; ///< with `noNode`, all that can be reached is searched
        GridEstimate estimate = {};
        const Landmarks* landmarks = nullptr;      ///< if set, they raise the estimate; needs a goal
        std::function<bool(NodeId)> corridor = {}; ///< if set, only the nodes that it accepts are entered
        Cost costLimit = noCost;                   ///< nodes that cost more are not expanded
        bool recordSettled = false;
    };

    /// The graph must outlive the search.
    void begin(Setup setup);
    /// Expands up to `budget` more nodes, and says whether the search has ended.
    bool advance(std::size_t budget = std::numeric_limits<std::size_t>::max());

    bool found() const { return found_; }
    std::size_t expanded() const { return expanded_; }
    /// The nodes whose cost is final, in order, if they were recorded.
    const std::vector<NodeId>& settled() const { return settled_; }
    /// `noCost` unless the node is settled.
    Cost costTo(NodeId node) const;
    /// The path to a settled node.
    Path pathTo(NodeId node) const;

private:
    class Run;
    class TurningRun;

    struct Record {
        Cost cost = 0;
        NodeId parent = noNode;
        std::uint32_t stamp = 0; ///< `stamp_` while open, one more once settled, and less if not yet seen
    };

    /// Makes a node's cost final, and says whether it is the goal.
    bool settle(NodeId node, Record& record) {
        ++record.stamp;
        if (setup_->recordSettled) settled_.push_back(node);
        return found_ = node == setup_->goal;
    }

    // In `TurningSearch.cpp`.
    void advanceTurning(std::size_t budget);
    Path turningPathTo(NodeId node) const;

    std::optional<Setup> setup_;
    /// Where turns cost, a node's record is that of its cheapest heading, and `parent` is that state.
    NodeTable<Record> records_;
    std::optional<Turning> turning_;
    NodeTable<std::array<Record, Turning::headingCount>> headed_;
    OpenList open_;
    std::vector<NodeId> settled_;
    std::uint32_t stamp_ = 0;
    std::size_t expanded_ = 0;
    bool found_ = false;
    bool ended_ = true;
};

} // namespace cairn
