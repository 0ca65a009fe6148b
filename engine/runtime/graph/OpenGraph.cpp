#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

NodeId OpenGraph::nodeAt(const Place& place) const {
    const NodeId node = graph_->nodeAt(place);
    return node != noNode && isOpen(node) ? node : noNode;
}

const Edge* OpenGraph::onFoot(NodeId node, int direction) const {
    const Edge* edge = graph_->onFoot(node, direction);
    return edge && allows(node, *edge) ? edge : nullptr;
}

int OpenGraph::waysRound(NodeId from, NodeId to) const {
    const int across = cellOf(to).x > cellOf(from).x ? 0 : 2;
    const int down = cellOf(to).y > cellOf(from).y ? 1 : 3;
    const auto leads = [&](int first, int second) {
        const Edge* out = graph_->onFoot(from, first);
        const Edge* onward = out && isOpen(out->target()) ? graph_->onFoot(out->target(), second) : nullptr;
        return onward && onward->target() == to && isOpen(to) ? 1 : 0;
    };
    return leads(across, down) + leads(down, across);
}

const Edge* OpenGraph::edgeBetween(NodeId from, NodeId to, std::optional<MoveKind> kind) const {
    const Edge* cheapest = nullptr;
    for (const Edge& edge : graph_->edges(from))
        if (edge.target() == to && (!kind || edge.kind() == kind) && allows(from, edge) &&
            (!cheapest || edge.cost() < cheapest->cost()))
            cheapest = &edge;
    return cheapest;
}

bool OpenGraph::cornerIsOpen(NodeId from, NodeId to) const {
    return waysRound(from, to) >= waysNeeded(graph_->grid().corners);
}

} // namespace cairn
