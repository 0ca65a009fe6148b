#include "engine/runtime/smoothing/Stance.h"

#include "engine/runtime/smoothing/EvenGround.h"

namespace cairn {
namespace {

NodeId nextOnFoot(const OpenGraph& view, NodeId node, int side) {
    const EvenGround::Ground& ground = EvenGround::around(view.graph(), node)[indexInPage(node)];
    if (((ground.level | ground.uneven) >> side & 1) == 0) return noNode;
    if (view.isPlain() && (ground.level >> side & 1) != 0)
        return nodeId(view.graph().grid().neighbour(cellOf(node), side), floorOf(node));
    const Edge* edge = view.onFoot(node, side);
    return edge ? edge->target() : noNode;
}

} // namespace

bool wallEndsAt(const OpenGraph& view, NodeId node, int corner) {
    const int sides = view.graph().grid().sideCount();
    NodeId at = node;
    for (int turn = 0; turn < sides && at != noNode; turn += sides / 2 - 1)
        at = nextOnFoot(view, at, (corner + sides - 1 + turn) % sides);
    return at != node;
}

Point clearOfWalls(const OpenGraph& view, Stance stance) {
    constexpr int rounds = 24;
    constexpr double nearEnough = 1e-6;
    const Grid& grid = view.graph().grid();
    // Even a body of no width must end inside its cell, or it would stand in the wall when it next asks.
    const double radius = std::max(view.graph().mobility().bodyRadius, 1e-3);
    const Point centre = grid.centre(cellOf(stance.node));
    Point point = stance.point;
    // One wall may push it towards another.
    for (int round = 0; round < rounds; ++round) {
        const Point before = point;
        for (int side = 0; side < grid.sideCount(); ++side) {
            const double overlap = dot(point - centre, grid.towards(side)) + radius - 0.5;
            const Point middle = centre + grid.towards(side) * 0.5,
                        foot = point + grid.towards(side) * (radius - overlap);
            // Beyond the side's ends, its corners are nearer.
            if (overlap > nearEnough &&
                (overlap >= radius || distance(foot, middle) <= distance(centre + grid.corner(side), middle)) &&
                nextOnFoot(view, stance.node, side) == noNode)
                point = point - grid.towards(side) * overlap;
        }
        for (int index = 0; index < grid.sideCount(); ++index) {
            const Point corner = centre + grid.corner(index);
            if (distance(point, corner) >= radius - nearEnough || !wallEndsAt(view, stance.node, index)) continue;
            const Point away = distance(point, corner) > nearEnough ? point : centre;
            point = corner + (away - corner) * (radius / distance(away, corner));
        }
        if (point == before) return point;
    }
    return centre;
}

} // namespace cairn
