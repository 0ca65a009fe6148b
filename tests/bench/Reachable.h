#pragma once

#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/tables/Regions.h"

#include <random>

namespace cairn::bench {

/// Queries on a square level that have a path, and whose ends are at most `reach` cells apart along each axis.
inline std::vector<PathQuery> reachableQueries(const NavGraph& graph, std::size_t count, int reach) {
    const Regions regions(graph);
    std::mt19937 random(1);
    const auto coordinate = [&] { return static_cast<int>(random() % graph.grid().width); };
    std::vector<PathQuery> found;
    while (found.size() < count) {
        const PathQuery query{
            .from = {coordinate(), coordinate()}, .to = {coordinate(), coordinate()}, .smooth = false};
        const NodeId from = graph.nodeAt(query.from), to = graph.nodeAt(query.to);
        if (std::max(std::abs(query.from.x - query.to.x), std::abs(query.from.y - query.to.y)) <= reach &&
            from != noNode && to != noNode && regions.connects(from, to))
            found.push_back(query);
    }
    return found;
}

} // namespace cairn::bench
