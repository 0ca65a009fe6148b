#pragma once

#include "engine/runtime/search/MovementRange.h"

#include <queue>

#include <tuple>

namespace cairn {

/// Where a unit can get in a few turns of `maxCost` each. What is left of a turn is lost, and a halt ends the turn, so
/// this is less than a range of all the turns together.
class TurnRange {
public:
    /// The graph and the query's conditions must outlive it.
    TurnRange(const NavGraph& graph, const RangeQuery& query, int turns);

    /// Expands up to `budget` more states, and says whether the search has ended.
    bool advance(std::size_t budget);

    /// The earliest first, each with the cost of its whole way.
    const std::vector<Reached>& reached() const { return reached_; }
    /// For each of those, from 1.
    const std::vector<int>& turns() const { return turns_; }
    PathTree takePaths() { return std::move(paths_); }

private:
    using Entry = std::tuple<int, Cost, NodeId, NodeId, Cost>; ///< turn, spent in it, state, parent, spent in all

    OpenGraph view_;
    Turning turning_;
    Cost eachTurn_;
    int lastTurn_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::vector<Reached> reached_;
    std::vector<int> turns_;
    PathTree paths_;
};

} // namespace cairn
