#include "engine/runtime/smoothing/CrampedEnds.h"

namespace cairn {

bool CrampedEnds::excuse(Point corner) {
    const double gap = distanceToSegment(corner, ends_[0]->point, ends_[1]->point) + clearanceSlack;
    return isAsNearAtEnd(0, corner, gap) || isAsNearAtEnd(1, corner, gap);
}

bool CrampedEnds::isAsNearAtEnd(int end, Point corner, double gap) {
    const Grid& grid = view_.graph().grid();
    const Stance& stance = *ends_[end];
    const Point centre = grid.centre(cellOf(stance.node));
    if (stance.point == centre) return false;
    if (distance(stance.point, corner) <= gap) return true;
    for (int side = 0; side < grid.sideCount(); ++side) {
        const Point normal = grid.towards(side);
        if (distanceToSegment(stance.point, centre + grid.corner(side), centre + grid.corner(side + 1)) > gap ||
            std::abs(dot(corner - centre, normal) - 0.5) > clearanceSlack || view_.onFoot(stance.node, side))
            continue;
        if (distance(corner, centre + normal * 0.5) < (grid.isHex() ? 1 : wallLength(end, side))) return true;
    }
    return false;
}

/// On squares, for how many cells a wall runs on unbroken towards the other end.
int CrampedEnds::wallLength(int end, int side) {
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
