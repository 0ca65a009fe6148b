#include "engine/runtime/smoothing/Clearance.h"

namespace cairn {

bool Clearance::passes(NodeId node, int corner) {
    if (!wallEndsAt(view_, node, corner)) return true;
    const Grid& grid = view_.graph().grid();
    const Point point = grid.centre(cellOf(node)) + grid.corner(corner);
    const double gap = distanceToSegment(point, ends_[0]->point, ends_[1]->point) + slack;
    return gap >= radius_ || isAsNearAtEnd(0, point, gap) || isAsNearAtEnd(1, point, gap);
}

/// Whether the end is already within `gap` of the corner, or of a straight wall that runs to it.
bool Clearance::isAsNearAtEnd(int end, Point corner, double gap) {
    const Grid& grid = view_.graph().grid();
    const Stance& stance = *ends_[end];
    const Point centre = grid.centre(cellOf(stance.node));
    if (stance.point == centre) return false;
    if (distance(stance.point, corner) <= gap) return true;
    for (int side = 0; side < grid.sideCount(); ++side) {
        const Point normal = grid.towards(side);
        if (0.5 - dot(stance.point - centre, normal) > gap || std::abs(dot(corner - centre, normal) - 0.5) > slack ||
            view_.onFoot(stance.node, side))
            continue;
        if (distance(corner, centre + normal * 0.5) < (grid.isHex() ? 1 : wallLength(end, side))) return true;
    }
    return false;
}

/// On squares, for how many cells a wall runs on unbroken towards the other end.
int Clearance::wallLength(int end, int side) {
    int& length = wallLengths_[end][side];
    if (length > 0) return length;
    const double run = dot(ends_[1 - end]->point - ends_[end]->point, view_.graph().grid().towards((side + 1) % 4));
    const int onward = (side + (run > 0 ? 1 : 3)) % 4;
    NodeId node = ends_[end]->node;
    for (length = 1; length < std::abs(run) + 1; ++length) {
        const Edge* edge = view_.onFoot(node, onward);
        if (!edge || view_.onFoot(edge->target(), side)) break;
        node = edge->target();
    }
    return length;
}

} // namespace cairn
