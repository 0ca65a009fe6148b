#include "engine/runtime/search/KeptPath.h"

#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn {

std::optional<std::size_t> firstBlocked(const OpenGraph& view, std::span<const Spot> points,
                                        std::span<const MoveKind> moves) {
    const auto leads = [&](NodeId from, NodeId to, MoveKind kind) {
        return !view.halts(from) &&
               (view.edgeBetween(from, to, kind) || (isOnFoot(kind) && straightWalkCost(view, from, to) != noWay));
    };
    NodeId before = noNode;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const NodeId node = view.nodeAt(placeOf(points[index]));
        if (node == noNode || view.graph().spot(node) != points[index]) return index;
        if (index > 0 && !leads(before, node, moves[index - 1])) return index;
        before = node;
    }
    return std::nullopt;
}

} // namespace cairn
