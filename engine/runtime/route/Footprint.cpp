#include "engine/runtime/route/Footprint.h"

#include "engine/runtime/graph/Obstacle.h"

namespace cairn {

GraphSetting GraphSetting::of(const NavGraph& graph) {
    const NavGraph::Parts& parts = graph.parts();
    return {parts.grid, parts.agent, parts.mobility, parts.layers, parts.links, graph.lowestPenalty()};
}

void Footprint::add(const NavGraph& graph, Cell cell) {
    if (!graph.grid().contains(cell)) return;
    graph.grid().chunks().forEachChunkIn(CellRect::of(cell).grown(reachOfObstacles(graph.mobility())), [&](int chunk) {
        if (std::exchange(lastChunk_, chunk) != chunk) serials_.emplace(chunk, graph.parts().chunks[chunk]->serial);
    });
}

bool Footprint::matches(const NavGraph& graph) const {
    return !serials_.empty() && std::ranges::all_of(serials_, [&](const auto& entry) {
        return graph.parts().chunks[entry.first]->serial == entry.second;
    });
}

} // namespace cairn
