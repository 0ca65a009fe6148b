#pragma once

#include "engine/runtime/queries/Sight.h"

namespace cairn {

/// Tells from where an agent is near enough to one of some goals, and sees it. Making one reads no ground, so its range
/// may be as large as the map. It refers to the view's graph and conditions.
class GoalReach {
public:
    /// What the agent covers at `start` does not stop its sight, since it will have left.
    GoalReach(const OpenGraph& view, NodeId start, std::span<const Place> goals, double cells, bool throughWalls);

    /// The first goal in reach of an agent that stands on the node.
    std::optional<std::size_t> goalFrom(NodeId node) const;
    /// Whether one goal, by its position in `targets()`, is.
    bool reaches(NodeId node, std::size_t target) const;

    struct Target {
        int block = 0; ///< which square of the map it lies in
        std::size_t goal = 0;
        Cell cell;
        NodeId surface = noNode;
        std::optional<int> z;
    };
    /// The goals that lie on the map.
    const std::vector<Target>& targets() const { return targets_; }
    /// Holds every place from which a goal in these cells may be in reach.
    CellRect around(CellRect goals) const;
    /// The same for one row of that.
    CellRect rowAround(CellRect goals, int y) const;
    /// About how many cells it takes to look at all that is `around` the goals.
    double workOfListing() const;

private:
    bool sees(NodeId eye, const Target& target) const;
    bool seesTheRimOf(NodeId eye, Cell hole) const;
    int blockAt(int across, int down) const { return down * (maxGridSide + 2) + across; }

    const NavGraph* graph_;
    double cells_;
    int blockSide_;               ///< a goal in reach lies in the node's block, or in one that touches it
    std::vector<Target> targets_; ///< by block, then goal
    ConditionsPtr afterLeaving_;
    std::optional<Sight> sight_;
};

/// Seen from above. It is a whole number, so ties are exact.
double squaredCellDistance(const Grid& grid, Cell from, Cell to);

} // namespace cairn
