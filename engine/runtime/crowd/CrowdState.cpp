#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {
namespace {

Precedence precedenceOf(const Unit& unit) {
    if (unit.crossing || unit.isImmovable()) return Precedence::Immovable;
    if (unit.isSteppingAside()) return Precedence::GivingWay;
    if (!unit.isWalking()) return Precedence::Resting;
    return unit.hasReported ? Precedence::Returning : Precedence::Walking;
}

std::int16_t heightWithin(int z) {
    return static_cast<std::int16_t>(std::min<int>(z, sky));
}

/// A unit holds the cell ahead of it, and the last one before its landing.
void sweepTowards(Body& body, Point end) {
    body.sweeps = true;
    body.velocity = (end - body.centre) * (1 / std::max(1.0, distance(end, body.centre)));
}

} // namespace

CrowdState::CrowdState(Ground first, bool isOnePerCell)
    : ground(std::move(first)), onePerCell(isOnePerCell), bodies(ground.grid()), claims(ground.grid()) {}

void CrowdState::show(const Unit& unit) {
    const Way& way = unit.yield ? unit.yield->way : unit.way;
    Body body{.centre = unit.centre(),
              .velocity = unit.velocity,
              .wish = unit.wish,
              .radius = unit.build.radius,
              .room = static_cast<float>(unit.errand == Errand::Drive ? maxGridSide : way.toGo()),
              .group = unit.errand == Errand::GoTo && !unit.yield ? groupOf(unit.aim) : 0,
              .bottom = heightWithin(unit.around.top),
              .top = heightWithin(unit.around.top + unit.build.height),
              .precedence = precedenceOf(unit),
              .hasHome = unit.hasOwnHome(),
              .isInThrong = unit.isInThrong};
    if (unit.crossing) {
        Body landing = ground.bodyAt(unit, unit.crossing->to);
        landing.precedence = Precedence::Immovable;
        sweepTowards(landing, body.centre);
        sweepTowards(body, landing.centre);
        if (unit.crossing->kind == MoveKind::Link) {
            body.bottom = heightWithin(static_cast<int>(unit.z));
            body.top = heightWithin(body.bottom + unit.build.height);
        } else {
            const Body start = ground.bodyAt(unit, unit.crossing->from);
            body.bottom = landing.bottom = std::min(start.bottom, landing.bottom);
            body.top = landing.top = std::max(start.top, landing.top);
        }
        bodies.put(secondOf(unit), landing);
    }
    bodies.put(firstOf(unit), body);
}

void CrowdState::hide(const Unit& unit) {
    bodies.remove(firstOf(unit));
    bodies.remove(secondOf(unit));
    freeOfBodies.forget();
}

void CrowdState::setHome(Unit& unit, const std::optional<Stance>& home) {
    if (unit.home) freeOfHomes.forgetAround(claims[firstOf(unit)]);
    unit.home = home;
    unit.choosesWithin = 0;
    home ? claims.put(firstOf(unit), ground.bodyAt(unit, *home)) : claims.remove(firstOf(unit));
}

void CrowdState::setYield(Unit& unit, std::optional<Yield> yield) {
    unit.yield = std::move(yield);
    unit.stuck = 0;
    unit.way.untilLook = 0;
    if (unit.isSteppingAside())
        claims.put(secondOf(unit), ground.bodyAt(unit, unit.yield->way.points.back().at));
    else
        claims.remove(secondOf(unit));
    wake(unit.slot);
    show(unit);
}

void CrowdState::askForPlan(Unit& unit, Plan plan) {
    if (unit.plan != Plan::Whole) unit.plan = plan;
    if (!std::exchange(unit.isQueued, true)) planQueue.push_back(unit.slot);
}

void CrowdState::reindex() {
    bodies = claims = BodyGrid(ground.grid(), 2 * units.size());
    freeOfBodies.forget();
    freeOfHomes.forget();
    slots.clear();
    freeSlots.clear();
    choosers.clear();
    for (const Unit& unit : units) {
        if (unit.id == 0) {
            freeSlots.insert(unit.slot);
            continue;
        }
        slots[unit.id] = unit.slot;
        widestRadius = std::max(widestRadius, unit.build.radius);
        show(unit);
        if (unit.choosesWithin > 0) choosers[groupOf(unit.aim)].push_back(unit.slot);
        if (unit.home) claims.put(firstOf(unit), ground.bodyAt(unit, *unit.home));
        if (unit.isSteppingAside()) claims.put(secondOf(unit), ground.bodyAt(unit, unit.yield->way.points.back().at));
    }
}

} // namespace cairn::crowds
