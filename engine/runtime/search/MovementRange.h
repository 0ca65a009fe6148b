#pragma once

#include "engine/runtime/search/AStar.h"

#include <deque>

namespace cairn {

struct RangeQuery {
    Place from;
    Cost maxCost = 0;     ///< a surface that costs exactly this is in range
    LayerMask closed = 0; ///< layers that are shut for this query, like doors
    ConditionsPtr conditions = {};
    Turning::Heading heading = 0; ///< at the start
    bool operator==(const RangeQuery&) const = default;
};

struct Reached {
    NodeId node = noNode;
    Cost cost = 0;
    bool operator==(const Reached&) const = default;
};

/// Finds every surface within a cost, a slice at a time. There are none if the agent cannot stand at the start.
class RangeSearch {
public:
    /// The graph, the query's conditions and the scratch must outlive it.
    RangeSearch(const NavGraph& graph, const RangeQuery& query, AStar& scratch);

    /// Expands up to `budget` more nodes, and says whether the search has ended.
    bool advance(std::size_t budget);

    /// Once it has ended: how many have not been taken yet.
    std::size_t left() const { return reached_.size(); }
    /// The cheapest first, and ties by node.
    Reached take();

private:
    AStar* search_ = nullptr; ///< null once it has ended
    std::deque<Reached> reached_;
    std::size_t inOrder_ = 0; ///< at the front
};

/// All at once. Until its next search, and while the query lasts, `scratch.pathTo` gives the way to any of them.
std::vector<Reached> movementRange(const NavGraph& graph, const RangeQuery& query, AStar& scratch);

} // namespace cairn
