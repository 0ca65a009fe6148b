#include "engine/runtime/navfile/SampleQueries.h"

#include "engine/runtime/search/AStar.h"

namespace cairn {

std::vector<SampleQuery> sampleQueries(const NavGraph& graph) {
    constexpr std::size_t wanted = 8, reach = 5000;
    const std::size_t spacing = std::max<std::size_t>(1, (graph.nodeCount() + wanted - 1) / wanted);
    std::vector<SampleQuery> samples;
    AStar search;
    std::size_t seen = 0;
    graph.forEachNode([&](NodeId start) {
        if (seen++ % spacing != spacing / 2) return;
        search.begin({.view = graph, .start = start, .recordSettled = true});
        search.advance(reach);
        const NodeId farthest = search.settled().back();
        samples.push_back({start, farthest, search.costTo(farthest)});
    });
    return samples;
}

} // namespace cairn
