#pragma once

#include "engine/runtime/search/GoalReach.h"
#include "engine/runtime/search/Heuristic.h"

#include <functional>

namespace cairn {

/// A surface on which a path may end, and the goal that it stands for.
struct PathEnd {
    NodeId node = noNode;
    std::size_t goal = 0;
    auto operator<=>(const PathEnd&) const = default;
};

/// Sorted by node, and each node once.
using PathEnds = std::vector<PathEnd>;

/// Of the goals that share a node, the first keeps it.
PathEnds sortedEnds(PathEnds ends);

/// The open surfaces nearest a goal, seen from above, of those that `accepts`. It looks in ever larger squares, and
/// gives none once they would hold more than `mostCells`.
PathEnds endsNear(const OpenGraph& view, std::span<const Place> goals, const std::function<bool(NodeId)>& accepts,
                  std::size_t mostCells);

/// Several ends for one search, with an estimate of the cost to the cheapest.
class EndSet {
public:
    EndSet(const NavGraph& graph, Heuristic heuristic, const PathEnds& ends);
    /// All that is in reach of a goal, which is asked only of the nodes that a search comes to.
    EndSet(const NavGraph& graph, Heuristic heuristic, GoalReach reach);

    /// Nothing unless the node is an end.
    std::optional<std::size_t> goalAt(NodeId node) const {
        if (reach_) return estimate(node) > 0 ? std::nullopt : reach_->goalFrom(node);
        const auto end = std::ranges::lower_bound(ends_, node, {}, &PathEnd::node);
        return end != ends_.end() && end->node == node ? std::optional(end->goal) : std::nullopt;
    }
    bool contains(NodeId node) const { return goalAt(node).has_value(); }
    Cost estimate(NodeId node) const {
        Cost least = noCost;
        for (const Cluster& cluster : clusters_)
            least = std::min(least, cluster.toCentre(node) - cluster.spread);
        return std::max<Cost>(least, 0);
    }

private:
    struct Cluster {
        GridEstimate toCentre;
        Cost spread = 0; ///< the highest estimate of its own ends
    };

    PathEnds ends_;
    std::optional<GoalReach> reach_;
    std::vector<Cluster> clusters_;
};

/// Where a path may end. At most one of the two holds anything.
struct Destination {
    PathEnds listed;
    std::shared_ptr<const EndSet> unlisted = {}; ///< where listing would take long; it refers to the view's conditions
};

/// The goals that the agent can stand on; or, with `within`, all open surfaces from which one is in reach.
Destination destinationOf(const OpenGraph& view, NodeId start, std::span<const Place> goals,
                          std::optional<double> within, bool throughWalls, Heuristic heuristic);

} // namespace cairn
