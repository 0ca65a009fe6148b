#include "engine/runtime/search/PathEnds.h"

#include <map>
#include <utility>

namespace cairn {
namespace {

/// Of the goals that share a node, the first keeps it.
PathEnds sortedEnds(PathEnds ends) {
    std::ranges::sort(ends);
    ends.erase(std::ranges::unique(ends, {}, &PathEnd::node).begin(), ends.end());
    return ends;
}

/// Calls `visit(node)` for all that the agent can stand on in a column with every door open.
template <class Visit>
void forEachNodeAt(const NavGraph& graph, Cell cell, Visit visit) {
    for (int floor = 0, count = graph.floorCount(cell); floor < count; ++floor)
        if (graph.stands(nodeId(cell, floor))) visit(nodeId(cell, floor));
}

} // namespace

double squaredCellDistance(const Grid& grid, Cell from, Cell to) {
    const Point away = grid.centre(to) - grid.centre(from);
    return std::round(dot(away, away));
}

PathEnds endsAt(const OpenGraph& view, std::span<const Place> goals, std::optional<double> within) {
    const NavGraph& graph = view.graph();
    PathEnds ends;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Place& goal = goals[index];
        if (!within) {
            if (const NodeId node = view.nodeAt(goal); node != noNode) ends.push_back({node, index});
            continue;
        }
        if (!graph.grid().contains(goal.cell())) continue;
        const NodeId surface = graph.surfaceAt(goal);
        const std::optional<int> z = surface != noNode ? std::optional(graph.spot(surface).z) : goal.z;
        const double reach = std::min(*within, 2.0 * maxGridSide) + 1e-6;
        const CellRect box = CellRect::of(goal.cell()).grown(static_cast<int>(reach / hexRowSpacing) + 1);
        box.clipped(graph.grid().bounds()).forEach([&](Cell cell) {
            if (squaredCellDistance(graph.grid(), cell, goal.cell()) > reach * reach) return;
            forEachNodeAt(graph, cell, [&](NodeId node) {
                const bool level = !z || std::abs(std::int64_t{*z} - graph.spot(node).z) <= graph.mobility().height;
                if (level && view.isOpen(node)) ends.push_back({node, index});
            });
        });
    }
    return sortedEnds(std::move(ends));
}

PathEnds endsNear(const OpenGraph& view, std::span<const Place> goals, const std::function<bool(NodeId)>& accepts,
                  std::size_t mostCells) {
    const Grid& grid = view.graph().grid();
    for (int half = 2; CellRect::of({}).grown(half).area() * goals.size() <= mostCells; half *= 2) {
        // Nothing outside the square is this near.
        double least = half * half * hexRowSpacing * hexRowSpacing;
        PathEnds ends;
        for (std::size_t index = 0; index < goals.size(); ++index) {
            const Cell goal = goals[index].cell();
            CellRect::of(goal).grown(half).clipped(grid.bounds()).forEach([&](Cell cell) {
                const double away = squaredCellDistance(grid, cell, goal);
                if (away > least) return;
                forEachNodeAt(view.graph(), cell, [&](NodeId node) {
                    if (!view.isOpen(node) || !accepts(node)) return;
                    if (away < std::exchange(least, away)) ends.clear();
                    ends.push_back({node, index});
                });
            });
        }
        if (!ends.empty()) return sortedEnds(std::move(ends));
    }
    return {};
}

EndSet::EndSet(const NavGraph& graph, Heuristic heuristic, const PathEnds& ends) {
    // An estimate asks every cluster, so their number is bounded: by end if they are few, else by goal, else by area.
    constexpr std::size_t mostClusters = 16;
    std::map<std::size_t, std::vector<NodeId>> groups;
    for (const PathEnd& end : ends) {
        nodes_.push_back(end.node);
        groups[ends.size() <= mostClusters ? end.node : end.goal].push_back(end.node);
    }
    if (groups.size() > mostClusters) {
        groups.clear();
        for (const NodeId node : nodes_)
            groups[cellOf(node).x * 4 / graph.grid().width * 4 + cellOf(node).y * 4 / graph.grid().height].push_back(
                node);
    }
    for (const auto& [key, nodes] : groups) {
        CellRect box;
        for (const NodeId node : nodes)
            box = box.united(CellRect::of(cellOf(node)));
        Cluster cluster{GridEstimate(graph, heuristic, {(box.left + box.right) / 2, (box.top + box.bottom) / 2})};
        for (const NodeId node : nodes)
            cluster.spread = std::max(cluster.spread, cluster.toCentre(node));
        clusters_.push_back(std::move(cluster));
    }
}

} // namespace cairn
