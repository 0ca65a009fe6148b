#include "engine/runtime/smoothing/StraightLine.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

struct Stride {
    NodeId node = noNode;
    int steps = 0;
};

Stride strideOnFoot(const OpenGraph& view, NodeId node, int direction) {
    const Edge* edge = node == noNode ? nullptr : view.onFoot(node, direction);
    return edge ? Stride{edge->target(), edge->kind() == MoveKind::Step ? 1 : 0} : Stride{};
}

Stride strideAcross(const OpenGraph& view, NodeId node, const LineWalk::Crossing& crossing) {
    if (!crossing.corner) return strideOnFoot(view, node, crossing.side);
    if (view.graph().grid().shape == Shape::Square8) return strideOnFoot(view, node, 4 + crossing.side);

    const auto wayRound = [&](int first, int second) {
        const Stride out = strideOnFoot(view, node, first), onward = strideOnFoot(view, out.node, second);
        return Stride{onward.node, out.steps + onward.steps};
    };
    const int other = (crossing.side + 1) % 4;
    const Stride one = wayRound(crossing.side, other), two = wayRound(other, crossing.side);
    return one.node == two.node ? Stride{one.node, std::min(one.steps, two.steps)} : Stride{};
}

/// At a corner of three hexes, the line touches or runs along the side between the two that it could go on into.
bool meetsBarrierAtTie(const OpenGraph& view, NodeId from, NodeId left, int side) {
    const Edge* right = view.onFoot(from, (side + 1) % 6);
    return right && barriersMet(view.graph(), left, right->target()).all != 0;
}

std::optional<double> leaningCost(const OpenGraph& view, NodeId from, NodeId to, Lean lean, bool& tied) {
    const NavGraph& graph = view.graph();
    const Grid& grid = graph.grid();
    NodeId node = from;
    double travelled = 0, meanPenalty = 0;
    int steps = 0;
    for (LineWalk walk(grid, cellOf(from), cellOf(to), lean); !walk.done();) {
        const auto crossing = walk.next();
        const Stride stride = strideAcross(view, node, crossing);
        if (stride.node == noNode) return std::nullopt;
        if (crossing.tied && lean == Lean::Left && meetsBarrierAtTie(view, node, stride.node, crossing.side))
            return std::nullopt;
        meanPenalty += (crossing.at - travelled) * graph.surface(node).penalty;
        travelled = crossing.at;
        tied = tied || crossing.tied;
        steps += stride.steps;
        node = stride.node;
    }
    if (node != to) return std::nullopt;
    meanPenalty += (1 - travelled) * graph.surface(node).penalty;
    const double length = distance(grid.centre(cellOf(from)), grid.centre(cellOf(to)));
    return length * (10 + meanPenalty / penaltyScale) + steps * graph.mobility().stepCost;
}

} // namespace

std::optional<double> straightLineCost(const OpenGraph& view, NodeId from, NodeId to) {
    bool tied = false;
    const auto left = leaningCost(view, from, to, Lean::Left, tied);
    if (!left || !tied) return left;
    const auto right = leaningCost(view, from, to, Lean::Right, tied);
    if (!right) return std::nullopt;
    return (*left + *right) / 2;
}

} // namespace cairn
