#pragma once

#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/search/TurnSearch.h"

namespace cairn {

struct TurnPathResult {
    PathResult found;
    std::vector<int> turns = {}; ///< in which each cell is reached, from 1
    Cost left = 0;               ///< of the last turn
};

/// With the status `Ok`. Smoothing keeps the cell on which each turn ends.
TurnPathResult resultByTurns(const OpenGraph& view, TurnPath way, bool smooth, const ExactEnds& ends,
                             std::optional<std::size_t> goal);

/// Answers one path query by turns, in as many slices as the caller likes. The graph must outlive it.
class TurnPathSearch {
public:
    TurnPathSearch(const NavGraph& graph, PathQuery query, TurnBudget budget);

    /// Expands up to `budget` more states, and says whether the result is ready.
    bool advance(std::size_t budget);
    TurnPathResult result() const;

private:
    /// Looks through some more of what was reached for the surface nearest a goal, and says whether it is through.
    bool lookForNearest(std::size_t budget);

    PathQuery query_;
    OpenGraph view_;
    PathStatus status_ = PathStatus::Ok; ///< until the search fails
    std::shared_ptr<const EndSet> ends_;
    std::optional<TurnSearch> search_;
    std::optional<NearbyGoals> goals_; ///< for a partial path
    std::size_t lookedAt_ = 0;
    /// Squared distance, time, cost, node and goal.
    std::tuple<double, std::int64_t, Cost, NodeId, std::size_t> nearest_{std::numeric_limits<double>::infinity(), 0, 0,
                                                                         noNode, 0};
};

} // namespace cairn
