#include "engine/runtime/graph/OpenGraph.h"

#include "engine/runtime/graph/BodyCells.h"
#include "engine/runtime/graph/ClosedSurfaces.h"

namespace cairn {

void OpenGraph::fitToAgent() {
    const Mobility& agent = graph_->mobility();
    isLarge_ = agent.size > 1;
    isWide_ = agent.radius > 0;
    movesOneCell_ = !isLarge_ && !isWide_ && !leaps(agent);
    roomAtStart_ = agent.radius;
    if (isWide_ && closesSurfaces_ && start_ != noNode && graph_->stands(start_))
        roomAtStart_ = std::max(0, ClosedSurfaces{*graph_, *conditions_, closed_, start_}.roomAt(start_, agent.radius));
}

bool OpenGraph::marksAnyInReachOf(NodeId node) const {
    const Mobility& agent = graph_->mobility();
    const int reach = longestMoveOf(agent) + (isWide_ ? agent.radius + agent.size - 1 : 0);
    return conditions_->marksAnyIn(cellsUnder(*graph_, node).grown(reach).clipped(graph_->grid().bounds()));
}

bool OpenGraph::marksAnyUnder(NodeId body) const {
    return conditions_->marksAnyIn(cellsUnder(*graph_, body).clipped(graph_->grid().bounds()));
}

bool OpenGraph::bodyEntersHalt(NodeId from, NodeId to) const {
    return marksAnyUnder(to) && anySurfaceUnder(*graph_, to, [&](NodeId surface) {
               return conditions_->halts(surface) && !bodyCovers(*graph_, from, surface);
           });
}

Cost OpenGraph::extraUnderBody(NodeId body) const {
    if (!marksAnyUnder(body)) return 0;
    Cost highest = 0;
    anySurfaceUnder(*graph_, body, [&](NodeId surface) {
        highest = std::max(highest, conditions_->extra(surface));
        return false;
    });
    return highest;
}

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
    int needed = graph_->mobility().radius;
    // From a crowded start, each cell farther away must give one more of room.
    if (const Grid& grid = graph_->grid(); roomAtStart_ < needed) {
        const Axial away = grid.axial(cellOf(node)) - grid.axial(cellOf(start_));
        const int cells = std::max({std::abs(away.q), std::abs(away.r), grid.isHex() ? std::abs(away.q + away.r) : 0});
        needed = std::min(needed, roomAtStart_ + cells);
    }
    return ClosedSurfaces{*graph_, *conditions_, closed_, start_}.roomAt(node, needed) == needed;
}

bool OpenGraph::staysOpen(NodeId from, const Edge& edge) const {
    const NodeId to = edge.target();
    if (!isOpen(to) || closes(graph_->closersOf(from, edge))) return false;
    if (edge.kind() == MoveKind::Leap && closesSurfaces_)
        return ClosedSurfaces{*graph_, *conditions_, closed_, start_}.allowLeap(from, to);
    if (!edge.diagonal()) return true;
    const auto isOpenWay = [&](NodeId via) { return via != noNode && isOpen(via); };
    return std::ranges::count_if(graph_->waysRound(from, to), isOpenWay) >= waysNeeded(graph_->grid().corners);
}

} // namespace cairn
