#include "engine/runtime/crowd/Lane.h"

namespace cairn::crowds {

Lane::Passing Lane::passing(const Body& body, bool isStacked, double cells) const {
    const Point point = body.centre - unit_.centreAt({});
    Passing found{unit_.at.point, maxGridSide, way_.mileage};
    const auto consider = [&](Point from, Point to, int fromZ, int toZ, double endMileage) {
        // Between its ends, a segment's height is not known. With one floor it does not matter.
        if (isStacked && (body.top < std::min(fromZ, toZ) || body.bottom > std::max(fromZ, toZ) + unit_.build.height))
            return;
        const Point nearest = from + (to - from) * nearestAlong(point, from, to);
        if (const double away = distance(nearest, point); away < found.spare)
            found = {nearest, away, endMileage - distance(nearest, to)};
    };
    Point from = unit_.at.point;
    int fromZ = unit_.around.top;
    if (way_.isDone()) consider(from, from + unit_.wish * (2 * unit_.beat()), fromZ, fromZ, way_.mileage);
    for (std::size_t index = way_.next; index < way_.points.size(); ++index) {
        const WayPoint& to = way_.points[index];
        const int toZ = crowd_.ground.topOf(to.at.node);
        if (index == way_.next) {
            const Point joint = way_.pointAt(index, way_.shareAhead(index, from, way_.lead));
            consider(from, joint, fromZ, toZ, to.mileage - distance(joint, to.at.point));
            from = joint;
        }
        if (to.arrival == MoveKind::Link)
            consider(to.at.point, to.at.point, toZ, toZ, to.mileage);
        else
            consider(from, to.at.point, fromZ, toZ, to.mileage);
        if (to.mileage - way_.mileage > cells) break;
        from = to.at.point;
        fromZ = toZ;
    }
    found.nearest = unit_.centreAt(found.nearest);
    found.spare -= crowd_.comfort() * (body.radius + unit_.build.radius);
    return found;
}

} // namespace cairn::crowds
