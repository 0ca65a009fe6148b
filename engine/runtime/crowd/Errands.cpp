#include "engine/runtime/crowd/Errands.h"

#include "engine/runtime/crowd/Gathering.h"
#include "engine/runtime/crowd/Steering.h"

namespace cairn::crowds {
namespace {

bool isAtHome(const Unit& unit) {
    const bool onAnotherFloor = unit.at.node != unit.home->node && sameCell(unit.at.node, unit.home->node);
    return !onAnotherFloor && distance(unit.at.point, unit.home->point) <= 0.06;
}

void beginErrand(CrowdState& crowd, Unit& unit, Errand errand) {
    if (unit.isObstacle) retryBehind(crowd, unit);
    crowd.setHome(unit, std::nullopt);
    unit.errand = errand;
    unit.plan = Plan::None;
    unit.hasReported = unit.fallsShort = false;
    unit.way.restart({});
    unit.record = unit.way.mileage;
    unit.waitingSince = crowd.now;
    unit.pause = 0;
    unit.asks = 0;
    unit.stopAt = noLinePoint;
    unit.line = {};
    unit.obstacles.clear();
    crowd.wake(unit.slot);
}

void conclude(CrowdState& crowd, Unit& unit, bool hasArrived) {
    unit.way.restart({});
    unit.asks = 0;
    if (!std::exchange(unit.hasReported, true))
        crowd.report(unit, hasArrived ? UnitEventKind::Arrived : UnitEventKind::Blocked);
}

void keepAfterQuarry(CrowdState& crowd, Unit& unit) {
    constexpr double caught = 0.3, inPlainView = 8;
    const Unit* quarry = crowd.find(unit.quarry);
    if (!quarry) {
        halt(crowd, unit);
        crowd.report(unit, UnitEventKind::Blocked);
        return;
    }
    Aim aim = crowd.ground.aimAt(quarry->footing());
    const double gap = distance(unit.centre(), quarry->centre()) - unit.build.radius - quarry->build.radius;
    if (gap < caught && !unit.crossing && (!unit.hasReported || !unit.way.isDone()) &&
        crowd.bodies[CrowdState::firstOf(unit)].isLevelWith(crowd.bodies[CrowdState::firstOf(*quarry)])) {
        unit.aim = aim;
        unit.plan = Plan::None;
        unit.fallsShort = false;
        conclude(crowd, unit, true);
    }
    const double strayed = distance(aim.point, unit.aim.point);
    if (gap < caught || unit.plan != Plan::None ||
        strayed < 0.5 + (unit.way.isDone() && !unit.fallsShort ? 0 : gap / 4))
        return;
    unit.aim = aim;
    unit.obstacles.clear();
    if (!unit.fallsShort && gap > 3 * caught) unit.hasReported = false;
    if (gap < inPlainView && !crowd.onePerCell && !unit.crossing && !unit.fallsShort &&
        crowd.ground.viewOf(unit).nodeAt(placeOf(aim.spot)) != noNode && crowd.ground.reaches(unit, quarry->footing()))
        headFor(crowd, unit, quarry->footing());
    else
        crowd.askForPlan(unit, Plan::Whole);
}

void giveUp(CrowdState& crowd, Unit& unit) {
    if (unit.errand == Errand::Follow) aimAtLine(unit);
    unit.fallsShort = unit.fallsShort || !unit.hasReported;
    unit.plan = Plan::None;
    crowd.setHome(unit, std::nullopt);
    unit.way.restart({{unit.footing()}});
}

} // namespace

void headFor(CrowdState& crowd, Unit& unit, const Stance& place) {
    unit.way.restart({{unit.footing()}, {place}});
    if (!unit.crossing && leadsTo(crowd.ground.viewOf(unit), unit.at, {place}, crowd.onePerCell)) {
        if (unit.plan == Plan::Rejoin) unit.plan = Plan::None;
    } else {
        unit.way.next = 1;
        crowd.askForPlan(unit, Plan::Rejoin);
    }
    crowd.wake(unit.slot);
}

void aimAtLine(Unit& unit) {
    for (std::size_t index = unit.way.next; index < unit.way.points.size(); ++index) {
        if (unit.way.points[index].linePoint == noLinePoint) continue;
        unit.line.resumeAt = unit.way.points[index].linePoint;
        break;
    }
    unit.aim = unit.line.points[unit.line.resumeAt].at;
}

void goTo(CrowdState& crowd, Unit& unit, const Aim& aim) {
    // A game may repeat its order every frame.
    if (unit.errand == Errand::GoTo && unit.aim == aim && !unit.hasReported) return;
    if (unit.errand == Errand::GoTo && unit.aim == aim && unit.home && !unit.fallsShort) {
        unit.hasReported = false;
        if (unit.way.isDone()) headFor(crowd, unit, *unit.home);
        return;
    }
    beginErrand(crowd, unit, Errand::GoTo);
    unit.aim = aim;
    crowd.askForPlan(unit, Plan::Whole);
}

void follow(CrowdState& crowd, Unit& unit, Line line) {
    beginErrand(crowd, unit, Errand::Follow);
    unit.line = std::move(line);
    if (const std::vector<LinePoint>& points = unit.line.points; unit.line.repeats) {
        const auto away = [&](const LinePoint& point) {
            return distance(point.at.point, unit.at.point) + std::abs(point.at.spot.z - unit.z);
        };
        unit.line.resumeAt = static_cast<int>(std::ranges::min_element(points, {}, away) - points.begin());
    }
    planAfresh(crowd, unit);
}

void chase(CrowdState& crowd, Unit& unit, UnitId quarry) {
    if (unit.errand == Errand::Chase && unit.quarry == quarry) return;
    beginErrand(crowd, unit, Errand::Chase);
    unit.quarry = quarry;
    unit.aim = crowd.ground.aimAt(crowd.find(quarry)->footing());
    crowd.askForPlan(unit, Plan::Whole);
}

void drive(CrowdState& crowd, Unit& unit, Point velocity) {
    if (unit.errand != Errand::Drive || (unit.isObstacle && velocity != Point{}))
        beginErrand(crowd, unit, Errand::Drive);
    if (unit.yield) crowd.setYield(unit, std::nullopt);
    unit.drive = velocity;
    crowd.wake(unit.slot);
}

void halt(CrowdState& crowd, Unit& unit) {
    beginErrand(crowd, unit, Errand::GoTo);
    unit.hasReported = true;
    Stance rest = unit.footing();
    if (!crowd.onePerCell && !unit.crossing && unit.velocity != Point{}) {
        const OpenGraph view = crowd.ground.viewOf(unit);
        const Point ahead = rest.point + unit.velocity * (distance(unit.velocity, {}) / (1.4 * accelerationOf(unit)));
        const Cell cell = crowd.ground.grid().cellAt(ahead);
        if (const Stance braked{view.nodeAt({cell.x, cell.y, unit.around.top}), ahead};
            braked.node != noNode && crowd.ground.reaches(unit, braked))
            rest = {braked.node, clearOfWalls(view, braked)};
    }
    unit.aim = crowd.ground.aimAt(rest);
    unit.way.restart({{rest}});
    claimHome(crowd, unit);
    if (unit.home == unit.at) unit.way.restart({});
}

std::vector<WayPoint> wayAlongLine(const CrowdState& crowd, const Unit& unit, int first) {
    const OpenGraph view = crowd.ground.viewOf(unit);
    std::vector<WayPoint> points;
    for (int index = first; index < std::ssize(unit.line.points); ++index) {
        const LinePoint& point = unit.line.points[index];
        if (const NodeId node = view.nodeAt(placeOf(point.at.spot)); node != noNode)
            points.push_back({{node, point.at.point}, point.arrival, false, point.halts, index});
    }
    return withCrossings(view, points, crowd.onePerCell);
}

void planAfresh(CrowdState& crowd, Unit& unit) {
    if (unit.errand == Errand::Drive) return;
    if (unit.errand == Errand::Follow) {
        aimAtLine(unit);
        const std::vector<WayPoint> rest = wayAlongLine(crowd, unit, unit.line.resumeAt);
        if (!rest.empty()) unit.line.resumeAt = rest.front().linePoint;
        unit.aim = unit.line.points[unit.line.resumeAt].at;
    }
    crowd.setHome(unit, std::nullopt);
    unit.way.restart({});
    unit.nearest = noNode;
    crowd.askForPlan(unit, Plan::Whole);
}

void attendToErrand(CrowdState& crowd, Unit& unit, double seconds) {
    if (unit.pause > 0) {
        unit.pause -= seconds;
        if (unit.pause <= 0) unit.stopAt = noLinePoint;
    }
    if (unit.errand == Errand::Chase) keepAfterQuarry(crowd, unit);
    if (unit.errand == Errand::Chase || unit.errand == Errand::Drive || unit.plan != Plan::None || unit.yield) return;
    Way& way = unit.way;
    if (way.isDone()) {
        if (!unit.home || unit.pause > 0 || unit.crossing || isAtHome(unit)) return;
        unit.waitingSince = std::max(unit.waitingSince, crowd.now - 30 * unit.beat());
        headFor(crowd, unit, *unit.home);
    } else if (unit.line.repeats && !unit.fallsShort) {
        if (way.next + 2 < way.points.size() || way.toGo() > 3) return;
        // The lap's first point may be gone.
        std::vector<WayPoint> lap = wayAlongLine(crowd, unit, 0);
        if (lap.empty() || lap.front().at != way.points.back().at) lap.insert(lap.begin(), way.points.back());
        if (std::ranges::all_of(lap, [&](const WayPoint& point) { return point.at == lap.front().at; }))
            giveUp(crowd, unit);
        else
            way.extend(lap);
        unit.obstacles.clear();
    } else if (!unit.home && way.toGo() < (unit.errand == Errand::Follow ? 1.2 : 3)) {
        claimHome(crowd, unit);
    } else if (way.toGo() < unit.choosesWithin) {
        chooseHome(crowd, unit);
    }
}

void reachPoint(CrowdState& crowd, Unit& unit) {
    WayPoint& point = unit.way.points[unit.way.next];
    if (std::exchange(point.halts, false)) {
        const LinePoint& stop = unit.line.points[point.linePoint];
        unit.pause = stop.wait;
        if (stop.wait > 0) unit.stopAt = point.linePoint;
        if (stop.stop >= 0)
            crowd.happenings.push_back(
                {unit.id, UnitEventKind::AtStop, crowd.ground.aimAt(point.at), MoveKind::Walk, stop.stop});
    } else if (unit.hasOwnHome() || unit.errand == Errand::Chase) {
        const bool endsLine = unit.errand == Errand::Follow && !unit.fallsShort;
        const Aim end = endsLine ? unit.line.points.back().at : unit.aim;
        const bool isCut =
            endsLine && (unit.line.isCut || crowd.ground.viewOf(unit).nodeAt(placeOf(end.spot)) == noNode);
        conclude(crowd, unit, !unit.fallsShort && !isCut);
        if (!endsLine) return;
        unit.errand = Errand::GoTo;
        unit.aim = end;
        unit.line = {};
    }
}

bool settleBeside(CrowdState& crowd, Unit& unit, Unit& blocker) {
    if (unit.errand != Errand::Chase)
        return gatherWith(crowd, unit, blocker, true) || (sharesGoal(unit, blocker) && unit.stuck < 6 * unit.beat());
    const bool isFellow = blocker.errand == Errand::Chase && blocker.quarry == unit.quarry && blocker.way.isDone();
    if (blocker.id != unit.quarry && !(isFellow && blocker.hasReported)) return false;
    conclude(crowd, unit, !isFellow || !blocker.fallsShort);
    return true;
}

void goRound(CrowdState& crowd, Unit& unit, const Unit& obstacle) {
    constexpr std::size_t mostObstacles = 8;
    if (unit.errand == Errand::Drive || unit.way.isDone()) return;
    if (unit.yield) crowd.setYield(unit, std::nullopt);
    unit.stuck = 0;
    crowd.units[obstacle.slot].isObstacle = true;
    unit.obstacles.push_back(obstacle.id);
    if (unit.obstacles.size() > mostObstacles) {
        giveUp(crowd, unit);
        unit.obstacles.resize(mostObstacles);
    } else {
        // A path is planned anew, but a line is only left for as long as it has to be.
        Way& way = unit.way;
        const double clear = unit.build.radius + obstacle.build.radius + 1;
        while (way.next + 1 < way.points.size() &&
               (unit.errand != Errand::Follow || way.points[way.next].linePoint == noLinePoint ||
                distance(unit.centreAt(way.points[way.next].at.point), obstacle.centre()) < clear))
            ++way.next;
        crowd.askForPlan(unit, Plan::Rejoin);
    }
    crowd.show(unit);
}

void retryBehind(CrowdState& crowd, const Unit& obstacle) {
    crowd.units[obstacle.slot].isObstacle = false;
    for (Unit& unit : crowd.units)
        if (std::erase(unit.obstacles, obstacle.id) > 0 && unit.fallsShort) crowd.askForPlan(unit, Plan::Whole);
}

} // namespace cairn::crowds
