#include "engine/runtime/tables/Hierarchy.h"

namespace cairn {

bool Hierarchy::unfold(const NavGraph& graph, std::uint32_t index, End from, End to, Weight weight, Path& path) const {
    if (path.moves.size() > graph.nodeCount()) return false; // a forged file's shortcuts may double at every level
    if (const Edge* edge = OpenGraph(graph).edgeBetween(from.node, to.node); edge && edge->cost() == weight) {
        path.cells.push_back(graph.spot(to.node));
        path.moves.push_back(edge->kind());
        return true;
    }
    const Front& front = tree_.fronts[index];
    for (std::size_t pivot = 0; pivot < std::min({from.position, to.position, std::size_t{front.pivots}}); ++pivot) {
        const Weight down = weights_[Down][front.entry(pivot, from.position)],
                     up = weights_[Up][front.entry(pivot, to.position)];
        if (down + up != weight) continue;
        const End middle{pivot, tree_.pivots[front.firstPivot + pivot]};
        return unfold(graph, index, from, middle, down, path) && unfold(graph, index, middle, to, up, path);
    }
    for (std::uint32_t child = front.firstChild; child != noFront; child = tree_.fronts[child].nextSibling) {
        const auto first = tree_.positionIn(child, from.position), second = tree_.positionIn(child, to.position);
        if (first && second && unfold(graph, child, {*first, from.node}, {*second, to.node}, weight, path)) return true;
    }
    return false;
}

} // namespace cairn
