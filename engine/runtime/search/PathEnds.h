#pragma once

#include "engine/runtime/graph/OpenGraph.h"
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

/// The goals that the agent can stand on; or, with `within`, all open surfaces that near to one.
PathEnds endsAt(const OpenGraph& view, std::span<const Place> goals, std::optional<double> within);

/// The open surfaces nearest a goal, seen from above, of those that `accepts`. It looks in ever larger squares, and
/// gives none once they would hold more than `mostCells`.
PathEnds endsNear(const OpenGraph& view, std::span<const Place> goals, const std::function<bool(NodeId)>& accepts,
                  std::size_t mostCells);

/// Seen from above. It is a whole number, so ties are exact.
double squaredCellDistance(const Grid& grid, Cell from, Cell to);

/// Several ends for one search, with an estimate of the cost to the cheapest.
class EndSet {
public:
    EndSet(const NavGraph& graph, Heuristic heuristic, const PathEnds& ends);

    bool contains(NodeId node) const { return std::ranges::binary_search(nodes_, node); }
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

    std::vector<NodeId> nodes_;
    std::vector<Cluster> clusters_;
};

} // namespace cairn
