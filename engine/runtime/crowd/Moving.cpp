#include "engine/runtime/crowd/Moving.h"

#include "engine/runtime/crowd/Crossings.h"
#include "engine/runtime/crowd/Detour.h"
#include "engine/runtime/crowd/Errands.h"
#include "engine/runtime/crowd/Following.h"
#include "engine/runtime/crowd/Gathering.h"
#include "engine/runtime/crowd/GivingWay.h"

namespace cairn::crowds {
namespace {

constexpr double longestTick = 0.05; // seconds

/// Whether a unit that has strayed from its way would sink into much slower ground there.
bool isBog(const CrowdState& crowd, Unit& unit, NodeId node) {
    if (unit.errand == Errand::Drive || 3 * crowd.ground.paceAt(unit, node) > unit.around.pace) return false;
    const Way* way = unit.wayInUse();
    const Point centre = crowd.ground.grid().centre(cellOf(node));
    for (std::size_t index = way ? way->next : 0; way && index < std::min(way->next + 2, way->points.size()); ++index)
        if (distanceToSegment(centre, way->startOf(index).point, way->points[index].at.point) < 0.71) return false;
    return true;
}

/// False, with nothing changed, if the unit cannot enter the cell of that point.
bool stepTo(CrowdState& crowd, Unit& unit, Point point) {
    const Ground& ground = crowd.ground;
    NodeId node = unit.at.node;
    for (Point offset = point - unit.around.centre; dot(offset, offset) > 0.25;) {
        const Edge* edge = nullptr;
        int left = -1;
        for (int side = 0; side < ground.sideCount && !edge; ++side)
            if (dot(offset, ground.sides[side]) > 0.5 + 1e-9) edge = ground.viewOf(unit).onFoot(node, left = side);
        if (left < 0) break;
        if (!edge) return false;
        node = edge->target();
        offset = offset - ground.sides[left];
    }
    if (node != unit.at.node) {
        if (isBog(crowd, unit, node)) return false;
        unit.around = ground.surroundingsOf(unit, node);
    }
    unit.at = {node, point};
    return true;
}

/// A driven unit with one to a cell takes the move that best fits its velocity.
void driveByCells(CrowdState& crowd, Unit& unit) {
    const OpenGraph view = crowd.ground.viewOf(unit);
    Way way{{{unit.at}, {}}};
    double best = 0.7 * distance(unit.drive, {});
    for (const Edge& edge : view.graph().edges(unit.at.node)) {
        const Stance next = stanceAtCentre(crowd.ground.grid(), edge.target());
        const Point move = next.point - unit.at.point;
        if ((!isOnFoot(edge.kind()) && edge.kind() != MoveKind::Cross) || !view.allows(unit.at.node, edge)) continue;
        if (const double fit = dot(move, unit.drive) / distance(move, {}); fit > best) {
            best = fit;
            way.points[1] = {next, edge.kind(), true};
        }
    }
    if (way.points[1].isCrossed) beginCrossing(crowd, unit, way);
}

void noteHeadway(CrowdState& crowd, Unit& unit, double seconds) {
    constexpr double worthARecord = 0.5;
    const double beat = unit.beat();
    if (unit.way.mileage > unit.record + worthARecord) {
        unit.record = unit.way.mileage;
        unit.waitingSince = crowd.now;
        if (!unit.hasReported) unit.asks = 0;
    }
    const bool isSlow = dot(unit.velocity, unit.wish) < 0.4 * dot(unit.wish, unit.wish) ||
                        (unit.blocker != noSlot && unit.velocity == Point{});
    unit.stuck = isSlow ? unit.stuck + seconds : std::max(0.0, std::min(unit.stuck, beat) - 2 * seconds);
    const double patience = crowd.onePerCell ? 0 : unit.yield ? 0.3 * beat : 0.75 * beat;
    if (unit.stuck <= patience || crowd.now < unit.nextAsk) return;
    if (unit.blocker != noSlot) {
        unit.nextAsk = crowd.now + 0.3 * beat;
        if (crowd.onePerCell && takeDetour(crowd, unit)) return;
        if (unit.wayInUse() || unit.errand == Errand::Drive) askForWay(crowd, unit, crowd.units[unit.blocker]);
    } else if (unit.stuck > 3 * beat && unit.wayInUse()) {
        loseWay(crowd, unit);
    }
}

/// Gives the time that is left.
double stride(CrowdState& crowd, Unit& unit, double seconds) {
    const double speed = unit.speedHere(), strides = speed * seconds / longestStride;
    const double taken = strides <= 1 + 1e-9 ? seconds : seconds / std::ceil(strides);
    Intent intent;
    if (crowd.onePerCell) unit.blocker = noSlot;
    if (Way* way = unit.wayInUse()) {
        intent = followWay(crowd, unit, *way, taken);
    } else if (unit.errand == Errand::Drive) {
        intent = {capped(unit.drive, unit.build.speed) * unit.around.pace, maxGridSide};
        if (crowd.onePerCell) driveByCells(crowd, unit);
    }
    if (unit.crossing) return seconds;
    unit.wish = intent.refused.value_or(intent.velocity);
    if (crowd.onePerCell) {
        unit.velocity = {};
    } else {
        const Steered steered = steer(crowd, unit, intent, taken);
        unit.velocity = steered.velocity;
        if (unit.velocity != Point{} && !stepTo(crowd, unit, unit.at.point + unit.velocity * taken)) unit.velocity = {};
        unit.isInThrong = steered.isInThrong;
        if (!intent.refused) unit.blocker = steered.blocker;
        if (steered.isNudged && unit.hasReported && unit.way.toGo() < 1.5 && unit.errand == Errand::GoTo)
            unit.pause = std::max(unit.pause, 0.6 * unit.beat());
        if (steered.fellow != noSlot) gatherWith(crowd, unit, crowd.units[steered.fellow], false);
        const double climb = unit.build.climb * speed * taken;
        unit.z += std::clamp(unit.around.top - unit.z, -climb, climb);
        if (std::abs(unit.z - unit.around.top) < 1e-9) unit.z = unit.around.top;
    }
    noteHeadway(crowd, unit, taken);
    return taken == seconds ? 0 : seconds - taken;
}

/// Says whether it has any farther to turn.
bool turn(Unit& unit, double seconds) {
    constexpr double radiansASecond = 9;
    Point wanted;
    if (unit.stopAt != noLinePoint && !unit.yield) {
        wanted = unit.line.points[unit.stopAt].facing;
    } else if (const double speed = unit.speedHere(); dot(unit.velocity, unit.wish) > 0.1 * speed * speed) {
        // One that is only jostled goes on looking where it wants to go.
        wanted = unit.velocity + unit.wish;
        wanted = wanted * (1 / distance(wanted, {}));
    }
    if (wanted == Point{} || wanted == unit.facing) return false;
    const double most = radiansASecond * std::max(1.0, unit.speedHere() / 3) * seconds;
    const double aside = dot(rightOf(unit.facing), wanted), ahead = dot(unit.facing, wanted);
    if (ahead > 0 && std::abs(aside) <= most * ahead) {
        unit.facing = wanted;
        return false;
    }
    const Point turned = unit.facing + rightOf(unit.facing) * (aside < 0 ? -most : most);
    unit.facing = turned * (1 / distance(turned, {}));
    return true;
}

void act(CrowdState& crowd, Unit& unit, double seconds) {
    if (unit.yield && !unit.crossing) resumeIfPassed(crowd, unit, seconds);
    attendToErrand(crowd, unit, seconds);
    const Point before = unit.velocity;
    for (double left = seconds; left > 0;) {
        left = unit.crossing ? cross(crowd, unit, left) : stride(crowd, unit, left);
        if (left > 0) crowd.show(unit);
    }
    const bool isTurning = turn(unit, seconds);
    crowd.show(unit);
    const bool isBusy = !unit.way.isDone() || unit.yield || unit.crossing || unit.pause > 0 ||
                        unit.errand == Errand::Chase || unit.wish != Point{};
    if (!isBusy && !isTurning && before == Point{} && unit.velocity == Point{} && unit.z == unit.around.top)
        crowd.awake[unit.slot] = 0;
}

} // namespace

void moveUnits(CrowdState& crowd, double seconds) {
    crowd.freeOfBodies.forget();
    const int ticks = static_cast<int>(std::ceil(seconds / longestTick - 1e-9));
    for (int tick = 0; tick < ticks; ++tick) {
        crowd.now += seconds / ticks;
        const auto first = crowd.awake.begin(), last = crowd.awake.end();
        for (auto flag = std::find(first, last, 1); flag != last; flag = std::find(flag + 1, last, 1))
            if (Unit& unit = crowd.units[flag - first]; unit.id != 0) act(crowd, unit, seconds / ticks);
    }
}

} // namespace cairn::crowds
