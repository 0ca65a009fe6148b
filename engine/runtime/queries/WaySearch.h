#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/OpenGraph.h"
#include "engine/runtime/queries/MovesInto.h"

#include <queue>

namespace cairn {

/// Tells whether any way leads from one start to a goal. It searches greedily from both in turn, so it ends soon if
/// either is in a walled yard or a ring of other units. It needs no tables, heeds doors and conditions, and keeps what
/// it has learnt for the next goal.
class WaySearch {
public:
    enum class Answer : std::uint8_t { No, Yes, Unknown };
    static constexpr std::uint32_t noLimit = 0xFFFFFFF0;

    WaySearch(const OpenGraph& view, NodeId start);
    /// The view must be of the same graph.
    void restart(const OpenGraph& view, NodeId start);

    /// It gives up after `limit` surfaces from each end, or on ground that it has left undecided at that limit.
    Answer leadsTo(NodeId goal, std::uint32_t limit = noLimit);
    std::size_t visited() const { return visited_; }

private:
    static constexpr std::uint32_t reached = 0xFFFFFFFF, sealed = reached - 1, leadsToGoal = reached - 2;
    using Entry = std::pair<int, NodeId>;
    using Frontier = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    bool canLeave(NodeId node) const { return node == start_ || !view_.halts(node); }
    void reach(NodeId node, NodeId goal);
    std::optional<Answer> stepForwards(NodeId goal);
    std::optional<Answer> stepBackwards(std::uint32_t limit);

    OpenGraph view_;
    NodeId start_ = noNode;
    MovesInto movesInto_;
    NodeTable<std::uint32_t> marks_; ///< one of the three above, or the limit of a search that left it undecided
    Frontier forwards_;
    Frontier backwards_;
    std::vector<NodeId> pocket_; ///< all that is known to lead to the current goal
    std::size_t visited_ = 0;
};

} // namespace cairn
