#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// Finds the moves that end on a surface, which a graph does not store. It refers to the graph.
class MovesInto {
public:
    explicit MovesInto(const NavGraph& graph) : graph_(&graph), links_(graph.parts().links) {
        std::ranges::sort(links_, {}, [](const NavLink& link) { return std::pair(link.to, link.from); });
    }

    /// Calls `visit(from, edge)` for each, open or not. A source that is not `wanted` is passed over unread.
    template <class Wanted, class Visit>
    void forEach(NodeId node, Wanted wanted, Visit visit) const {
        const auto visitFrom = [&](NodeId from) {
            if (!wanted(from)) return;
            for (const Edge& edge : graph_->edges(from))
                if (edge.target() == node) visit(from, edge);
        };
        const Grid& grid = graph_->grid();
        const int longest = longestMoveOf(graph_->mobility());
        for (int direction = 0; direction < grid.directionCount(); ++direction) {
            Cell cell = cellOf(node);
            for (int left = direction < grid.sideCount() ? longest : 1; left > 0; --left) {
                cell = grid.neighbour(cell, direction);
                for (int floor = graph_->floorCount(cell); floor-- > 0;)
                    visitFrom(nodeId(cell, floor));
            }
        }
        for (const NavLink& link : std::ranges::equal_range(links_, node, {}, &NavLink::to))
            visitFrom(link.from);
    }

private:
    const NavGraph* graph_;
    std::vector<NavLink> links_; ///< by where they end
};

/// How many cells away closing a surface can take a move away, links aside.
constexpr int reachOfClosing(const Mobility& agent) {
    return 2 * (agent.size - 1) + agent.radius + 1 + longestMoveOf(agent);
}

} // namespace cairn
