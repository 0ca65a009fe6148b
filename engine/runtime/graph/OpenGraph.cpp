#include "engine/runtime/graph/OpenGraph.h"

#include "engine/runtime/graph/ClosedSurfaces.h"

namespace cairn {

NodeId OpenGraph::nodeAt(const Place& place) const {
    const NodeId node = graph_->nodeAt(place);
    return node != noNode && isOpen(node) ? node : noNode;
}

const Edge* OpenGraph::onFoot(NodeId node, int direction) const {
    const Edge* edge = graph_->onFoot(node, direction);
    return edge && allows(node, *edge) ? edge : nullptr;
}

const Edge* OpenGraph::edgeBetween(NodeId from, NodeId to, std::optional<MoveKind> kind) const {
    const Edge* cheapest = nullptr;
    for (const Edge& edge : graph_->edges(from))
        if (edge.target() == to && (!kind || edge.kind() == kind) && allows(from, edge) &&
            (!cheapest || edge.cost() < cheapest->cost()))
            cheapest = &edge;
    return cheapest;
}

bool OpenGraph::hasRoomAt(NodeId node) const {
    if (const Mobility& agent = graph_->mobility(); agent.size == 1 && agent.radius == 0)
        return node == start_ || !conditions_->isClosed(node);
    return ClosedSurfaces{*graph_, *conditions_, closed_, start_}.leaveRoomAt(node);
}

bool OpenGraph::staysOpen(NodeId from, const Edge& edge) const {
    const NodeId to = edge.target();
    if (!isOpen(to) || closes(graph_->closersOf(from, edge))) return false;
    if (edge.kind() == MoveKind::Leap && closesSurfaces_)
        return ClosedSurfaces{*graph_, *conditions_, closed_, start_}.allowLeap(from, to);
    if (!edge.diagonal()) return true;
    const Mobility& agent = graph_->mobility();
    const CellRect corner = CellRect::of(cellOf(from)).united(CellRect::of(cellOf(to)));
    if (closed_ == 0 && agent.size == 1 && agent.radius == 0 && !conditions_->closesAnyIn(corner)) return true;
    const auto isOpenWay = [&](NodeId via) { return via != noNode && isOpen(via); };
    return std::ranges::count_if(graph_->waysRound(from, to), isOpenWay) >= waysNeeded(graph_->grid().corners);
}

} // namespace cairn
