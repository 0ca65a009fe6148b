#include "engine/runtime/search/PathEnds.h"

#include <map>
#include <utility>

namespace cairn {
namespace {

// An estimate asks every cluster, so their number is bounded: by end if they are few, else by goal, else by area.
constexpr std::size_t mostClusters = 16;

std::size_t sixteenthOf(const Grid& grid, Cell cell) {
    return cell.x * 4 / grid.width * 4 + cell.y * 4 / grid.height;
}

Cell middleCellOf(CellRect box) {
    return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/// Calls `visit(node)` for all that the agent can stand on in a column with every door open.
template <class Visit>
void forEachNodeAt(const NavGraph& graph, Cell cell, Visit visit) {
    for (int floor = 0, count = graph.floorCount(cell); floor < count; ++floor)
        if (graph.stands(nodeId(cell, floor))) visit(nodeId(cell, floor));
}

} // namespace

PathEnds sortedEnds(PathEnds ends) {
    std::ranges::sort(ends);
    ends.erase(std::ranges::unique(ends, {}, &PathEnd::node).begin(), ends.end());
    return ends;
}

Destination destinationOf(const OpenGraph& view, NodeId start, std::span<const Place> goals,
                          std::optional<double> within, bool throughWalls, Heuristic heuristic) {
    PathEnds ends;
    if (!within) {
        for (std::size_t index = 0; index < goals.size(); ++index)
            if (const NodeId node = view.nodeAt(goals[index]); node != noNode) ends.push_back({node, index});
        return {sortedEnds(std::move(ends))};
    }
    constexpr double mostWork = 2048;
    GoalReach reach(view, start, goals, *within, throughWalls);
    if (reach.workOfListing() > mostWork)
        return {{}, std::make_shared<const EndSet>(view.graph(), heuristic, std::move(reach))};
    for (std::size_t index = 0; index < reach.targets().size(); ++index) {
        const GoalReach::Target& target = reach.targets()[index];
        reach.around(CellRect::of(target.cell)).forEach([&](Cell cell) {
            forEachNodeAt(view.graph(), cell, [&](NodeId node) {
                if (view.isOpen(node) && reach.reaches(node, index)) ends.push_back({node, target.goal});
            });
        });
    }
    return {sortedEnds(std::move(ends))};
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

EndSet::EndSet(const NavGraph& graph, Heuristic heuristic, const PathEnds& ends) : ends_(ends) {
    std::map<std::size_t, std::vector<NodeId>> groups;
    for (const PathEnd& end : ends)
        groups[ends.size() <= mostClusters ? end.node : end.goal].push_back(end.node);
    if (groups.size() > mostClusters) {
        groups.clear();
        for (const PathEnd& end : ends)
            groups[sixteenthOf(graph.grid(), cellOf(end.node))].push_back(end.node);
    }
    for (const auto& [key, nodes] : groups) {
        CellRect box;
        for (const NodeId node : nodes)
            box = box.united(CellRect::of(cellOf(node)));
        Cluster cluster{GridEstimate(graph, heuristic, middleCellOf(box))};
        for (const NodeId node : nodes)
            cluster.spread = std::max(cluster.spread, cluster.toCentre(node));
        clusters_.push_back(std::move(cluster));
    }
}

EndSet::EndSet(const NavGraph& graph, Heuristic heuristic, GoalReach reach) : reach_(std::move(reach)) {
    const std::vector<GoalReach::Target>& targets = reach_->targets();
    std::array<CellRect, mostClusters> boxes{};
    for (std::size_t index = 0; index < targets.size(); ++index) {
        CellRect& box = boxes[targets.size() <= mostClusters ? index : sixteenthOf(graph.grid(), targets[index].cell)];
        box = box.united(CellRect::of(targets[index].cell));
    }
    // An estimate that knows no shortcuts is highest at the ends of a row.
    if (heuristic == Heuristic::Auto) heuristic = fittingHeuristic(graph.grid());
    for (const CellRect& box : boxes) {
        if (box.empty()) continue;
        Cluster cluster{GridEstimate(graph, heuristic, middleCellOf(box))};
        const CellRect rows = reach_->around(box);
        for (int y = rows.top; y < rows.bottom; ++y) {
            const CellRect row = reach_->rowAround(box, y);
            for (const int x : {row.left, row.right - 1})
                cluster.spread = std::max(cluster.spread, cluster.toCentre(nodeId({x, y}, 0)));
        }
        clusters_.push_back(std::move(cluster));
    }
}

} // namespace cairn
