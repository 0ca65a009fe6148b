#include "engine/runtime/search/PathTree.h"

#include "engine/runtime/graph/BoostGraph.h"

namespace cairn {

Path pathBackAlong(const OpenGraph& view, std::vector<NodeId> states, Cost cost) {
    using States = bgl::HeadedGraph;
    std::ranges::reverse(states);
    if (view.graph().mobility().turnCost <= 0) return Path::through(view, states);
    Path path{{}, {}, cost};
    for (std::size_t i = 0; i < states.size(); ++i) {
        const NodeId to = States::nodeOf(states[i]);
        path.cells.push_back(view.graph().spot(to));
        if (i == 0) continue;
        // Only a link can run beside another move.
        const bool byLink = States::headingOf(states[i]) == 0;
        const auto edges = view.graph().edges(States::nodeOf(states[i - 1]));
        path.moves.push_back(std::ranges::find_if(edges, [&](const Edge& edge) {
                                 return edge.target() == to && (edge.kind() == MoveKind::Link) == byLink;
                             })->kind());
    }
    return path;
}

} // namespace cairn
