#include "engine/runtime/crowd/Crossings.h"

namespace cairn::crowds {
namespace {

constexpr double shortestCrossing = 0.002; // seconds

double distanceToSweep(Point from, Point to, const Body& other) {
    if (!other.sweeps) return distanceToSegment(other.centre, from, to);
    const Point start = other.centre, end = other.centre + other.velocity;
    const auto parts = [](Point a, Point b, Point one, Point two) {
        return dot(rightOf(b - a), one - a) * dot(rightOf(b - a), two - a) < 0;
    };
    if (parts(from, to, start, end) && parts(start, end, from, to)) return 0;
    return std::min({distanceToSegment(start, from, to), distanceToSegment(end, from, to),
                     distanceToSegment(from, start, end), distanceToSegment(to, start, end)});
}

/// The first that would be touched within a cell of either end. Farther out, a unit is over a gap or on a link.
Slot whoIsInTheWay(const CrowdState& crowd, const Unit& unit, const Stance& landing, MoveKind kind) {
    std::array ends{crowd.ground.bodyAt(unit, unit.at), crowd.ground.bodyAt(unit, landing)};
    const Point start = ends[0].centre;
    const Point stretch = (ends[1].centre - start) * (1 / std::max(1.0, distance(ends[1].centre, start)));
    if (kind != MoveKind::Link) {
        ends[0].bottom = ends[1].bottom = std::min(ends[0].bottom, ends[1].bottom);
        ends[0].top = ends[1].top = std::max(ends[0].top, ends[1].top);
    }
    Slot first = noSlot;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Body& end : ends) {
        const bool isStart = &end == ends.data();
        const Point from = end.centre, to = isStart ? from + stretch : from - stretch;
        crowd.bodies.forEachNear((from + to) * 0.5, end.radius + crowd.widestRadius + 1.5,
                                 [&](BodyGrid::Index index, const Body& other) {
                                     if (CrowdState::slotOf(index) == unit.slot || !end.isLevelWith(other)) return;
                                     const double passing = distanceToSweep(from, to, other);
                                     const double away = distance(other.nearestTo(start), start);
                                     const bool leaves = passing >= away - 1e-9 && ends[0].isLevelWith(other);
                                     if (passing >= leastGap * (end.radius + other.radius) || leaves || away >= nearest)
                                         return;
                                     nearest = away;
                                     first = CrowdState::slotOf(index);
                                 });
    }
    return first;
}

void reportMove(CrowdState& crowd, const Unit& unit, UnitEventKind event) {
    if (!isOnFoot(unit.crossing->kind))
        crowd.happenings.push_back({unit.id, event, crowd.ground.aimAt(unit.crossing->to), unit.crossing->kind});
}

} // namespace

bool beginCrossing(CrowdState& crowd, Unit& unit, Way& way) {
    const WayPoint& landing = way.points[way.next + 1];
    const OpenGraph view = crowd.ground.viewOf(unit);
    const Edge* edge = view.edgeBetween(unit.at.node, landing.at.node, landing.arrival);
    if (!edge) edge = view.edgeBetween(unit.at.node, landing.at.node);
    unit.blocker = whoIsInTheWay(crowd, unit, landing.at, edge->kind());
    if (unit.blocker != noSlot) return false;
    unit.crossing = {unit.at, landing.at, edge->kind()};
    if (edge->kind() == MoveKind::Link) unit.crossing->linkSeconds = costValue(edge->cost()) / 10 / unit.build.speed;
    unit.stuck = 0;
    way.mileage = way.points[way.next++].mileage;
    reportMove(crowd, unit, UnitEventKind::MoveBegan);
    return true;
}

double cross(CrowdState& crowd, Unit& unit, double seconds) {
    if (isPlayed(unit)) {
        unit.velocity = {};
        return 0;
    }
    Crossing& move = *unit.crossing;
    const Point way = move.to.point - move.from.point;
    // Each half is at the pace of its own ground.
    const double until = move.done < 0.5 ? 0.5 : 1;
    const double whole = std::max(shortestCrossing, move.kind == MoveKind::Link ? move.linkSeconds
                                                                                : distance(way, {}) / unit.speedHere());
    const double needed = (until - move.done) * whole;
    move.done = seconds < needed ? move.done + seconds / whole : until;
    if (move.done >= 0.5 && unit.at.node != move.to.node) {
        unit.at.node = move.to.node;
        unit.around = crowd.ground.surroundingsOf(unit, move.to.node);
    }
    const double low = crowd.ground.topOf(move.from.node), rise = crowd.ground.topOf(move.to.node) - low;
    const bool flies = move.kind == MoveKind::Jump || move.kind == MoveKind::Drop || move.kind == MoveKind::Leap;
    unit.at.point = move.from.point + way * move.done;
    unit.z = low + rise * move.done + (flies ? 2 * move.done * (1 - move.done) * (1 + std::abs(rise)) : 0);
    unit.velocity = unit.wish = way * (1 / whole);
    if (move.done >= 1) land(crowd, unit);
    return std::max(0.0, seconds - needed);
}

void land(CrowdState& crowd, Unit& unit) {
    reportMove(crowd, unit, UnitEventKind::MoveEnded);
    if (unit.at.node != unit.crossing->to.node) unit.around = crowd.ground.surroundingsOf(unit, unit.crossing->to.node);
    unit.at = unit.crossing->to;
    unit.z = unit.around.top;
    if (unit.crossing->kind == MoveKind::Link) unit.velocity = unit.wish = {};
    unit.crossing.reset();
    crowd.bodies.remove(CrowdState::secondOf(unit));
}

} // namespace cairn::crowds
