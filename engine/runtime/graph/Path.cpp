#include "engine/runtime/graph/Path.h"

namespace cairn {

Path Path::through(const OpenGraph& view, std::span<const NodeId> nodes) {
    Path path;
    path.cells.reserve(nodes.size());
    path.moves.reserve(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        path.cells.push_back(view.graph().spot(nodes[i]));
        if (i == 0) continue;
        const Edge& edge = *view.edgeBetween(nodes[i - 1], nodes[i]);
        path.moves.push_back(edge.kind());
        path.cost += edge.cost() + view.extraAt(nodes[i]);
    }
    return path;
}

bool Path::isOpenIn(const OpenGraph& view) const {
    const auto nodeOf = [&](std::size_t index) { return view.graph().surfaceAt(placeOf(cells[index])); };
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const NodeId from = nodeOf(i), to = nodeOf(i + 1);
        const Edge* edge = view.edgeBetween(from, to);
        if (!edge || edge->kind() != moves[i] || view.halts(from) || view.extraAt(to) > 0) return false;
    }
    return true;
}

std::vector<Cost> Path::runningCosts(const OpenGraph& view, Turning::Heading heading) const {
    if (cells.empty()) return {};
    const NavGraph& graph = view.graph();
    const Turning turning(graph);
    const bool paysToTurn = graph.mobility().turnCost > 0;
    std::vector<Cost> costs(cells.size());
    NodeId from = graph.surfaceAt(placeOf(cells.front()));
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const NodeId to = graph.surfaceAt(placeOf(cells[i]));
        const Edge& edge = *view.edgeBetween(from, to, moves[i - 1]);
        const Turning::Heading onward = paysToTurn ? turning.headingOf(from, edge) : 0;
        costs[i] = costs[i - 1] + edge.cost() + view.extraAt(to) + turning.between(heading, onward);
        heading = onward;
        from = to;
    }
    return costs;
}

void Path::append(const Path& next) {
    if (next.cells.empty()) return;
    cells.insert(cells.end(), next.cells.begin() + (cells.empty() ? 0 : 1), next.cells.end());
    moves.insert(moves.end(), next.moves.begin(), next.moves.end());
    cost += next.cost;
}

} // namespace cairn
