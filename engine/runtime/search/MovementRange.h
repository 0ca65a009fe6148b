#pragma once

#include "engine/runtime/search/AStar.h"
#include "engine/runtime/support/Progress.h"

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

/// Every surface within a cost, the cheapest first and ties by node. Empty if the agent cannot stand at the start.
/// Until its next search, and while the query lasts, `scratch.pathTo` gives the way to any of them.
std::vector<Reached> movementRange(const NavGraph& graph, const RangeQuery& query, AStar& scratch,
                                   const Progress& progress = {});
std::vector<Reached> movementRange(const NavGraph& graph, const RangeQuery& query, const Progress& progress = {});

// The same in steps, for a caller who advances the search itself.
/// False, with nothing begun, if the range is empty.
bool beginRange(const NavGraph& graph, const RangeQuery& query, AStar& scratch);
std::vector<Reached> rangeFoundBy(const AStar& scratch);

} // namespace cairn
