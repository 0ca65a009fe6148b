#include "engine/authoring/play/Wandering.h"

namespace cairn {

Place Wandering::anywhere(const NavGraph& graph) {
    std::size_t rank = below(graph.nodeCount());
    int chunk = 0;
    while (rank >= graph.parts().chunks[chunk]->nodeCount)
        rank -= graph.parts().chunks[chunk++]->nodeCount;
    NodeId chosen = noNode;
    std::size_t seen = 0;
    graph.forEachNodeIn(chunk, [&](NodeId node) {
        if (seen++ == rank) chosen = node;
    });
    return placeOf(graph.spot(chosen));
}

Place Wandering::ramble(const OpenGraph& view, const Place& from, std::size_t moves) {
    const NavGraph& graph = view.graph();
    NodeId node = graph.nodeAt(from);
    if (node == noNode) return from;
    const Point heading{between(-1, 1), between(-1, 1)};
    const auto headway = [&](NodeId to) { return dot(graph.grid().centre(cellOf(to)), heading); };
    for (; moves > 0 && !graph.edges(node).empty(); --moves) {
        const std::span<const Edge> edges = graph.edges(node);
        const Edge &one = edges[below(edges.size())], &other = edges[below(edges.size())];
        const Edge& taken = headway(one.target()) > headway(other.target()) ? one : other;
        if (view.allows(node, taken)) node = taken.target();
    }
    return placeOf(graph.spot(node));
}

} // namespace cairn
