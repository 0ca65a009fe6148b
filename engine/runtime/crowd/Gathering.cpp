#include "engine/runtime/crowd/Gathering.h"

#include "engine/runtime/crowd/Errands.h"

namespace cairn::crowds {
namespace {

bool mayTradePlaces(const Unit& one, const Unit& other) {
    return sharesGoal(one, other) && one.agent == other.agent && one.keys == other.keys &&
           one.fallsShort == other.fallsShort;
}

/// The same places stay taken, so the seats need not be forgotten.
void swapHomes(CrowdState& crowd, Unit& one, Unit& other) {
    std::swap(one.home, other.home);
    for (const Unit* each : {&one, &other})
        crowd.claims.put(CrowdState::firstOf(*each), crowd.ground.bodyAt(*each, *each->home));
}

std::optional<Stance> freePlaceNear(CrowdState& crowd, const Unit& unit, const Stance& wanted) {
    return crowd.freeOfHomes.nearest(crowd.ground, unit, wanted, crowd.onePerCell, [&](const Stance& place) {
        const Body body = crowd.ground.bodyAt(unit, place);
        bool free = true;
        crowd.claims.forEachNear(
            body.centre, body.radius + crowd.widestRadius, [&](BodyGrid::Index index, const Body& other) {
                free = free && (CrowdState::isSecond(index) || !body.isLevelWith(other) ||
                                distance(body.centre, other.centre) >= crowd.comfort() * (body.radius + other.radius));
            });
        return free;
    });
}

/// Claims a place for each that follows the leader with no long gap. Gives them all, the leader first.
std::vector<Unit*> seatFollowers(CrowdState& crowd, Unit& leader, const Stance& wanted) {
    constexpr double longestGap = 4;
    std::vector<Unit*> group{&leader};
    for (std::size_t index = 0; index < group.size(); ++index) {
        const Unit& ahead = *group[index];
        // Of a thin stream only the head counts, since a game may take each away as it arrives.
        const double farthest = std::min(ahead.way.toGo() + 3 * longestGap,
                                         longestGap + (2 + 4 * leader.build.radius) * std::sqrt(group.size()));
        crowd.bodies.forEachNear(
            ahead.centre(), longestGap + 2 * ahead.build.radius, [&](BodyGrid::Index found, const Body& body) {
                if (body.hasHome) return;
                Unit& next = crowd.units[CrowdState::slotOf(found)];
                if (next.home || !mayTradePlaces(leader, next) || next.way.isDone() || next.plan == Plan::Whole ||
                    next.way.points.back().at != wanted || next.way.toGo() > farthest)
                    return;
                crowd.setHome(next, freePlaceNear(crowd, next, wanted));
                if (next.home) group.push_back(&next);
            });
    }
    return group;
}

/// The way that it will face at its goal, of length 1 or 0.
Point approachOf(const Unit& unit) {
    const std::vector<WayPoint>& points = unit.way.points;
    const Point goal = points.back().at.point;
    const auto far = std::find_if(points.rbegin(), points.rend(),
                                  [&](const WayPoint& point) { return distance(point.at.point, goal) > 2; });
    const Point along = goal - (far == points.rend() ? unit.at.point : far->at.point);
    return along * (1 / std::max(distance(along, {}), 1e-9));
}

} // namespace

void claimHome(CrowdState& crowd, Unit& unit) {
    const Stance wanted = unit.way.points.back().at;
    const std::optional<Stance> home = freePlaceNear(crowd, unit, wanted);
    unit.fallsShort = unit.fallsShort || !home;
    crowd.setHome(unit, home.value_or(unit.footing()));
    std::vector<Unit*> group = home && !unit.hasReported ? seatFollowers(crowd, unit, wanted) : std::vector{&unit};
    if (group.size() == 1) {
        if (unit.home != wanted) headFor(crowd, unit, *unit.home);
        return;
    }
    double reach = 0;
    for (const Unit* each : group)
        reach = std::max(reach, distance(each->home->point, wanted.point));
    std::vector<Slot>& choosers = crowd.choosers[CrowdState::groupOf(unit.aim)];
    for (Unit* each : group) {
        each->choosesWithin = reach + 1.5;
        choosers.push_back(each->slot);
    }
    std::ranges::stable_sort(group, {}, [](const Unit* each) { return each->way.toGo(); });
    for (Unit* each : group)
        if (each->way.toGo() < each->choosesWithin && !each->yield) chooseHome(crowd, *each);
}

void chooseHome(CrowdState& crowd, Unit& unit) {
    const auto group = crowd.choosers.find(CrowdState::groupOf(unit.aim));
    const Point approach = approachOf(unit);
    const auto meritOf = [&](const Unit& holder) {
        const Point way = holder.home->point - unit.at.point;
        return std::pair(dot(way, approach) - 0.5 * std::abs(dot(way, rightOf(approach))), holder.slot);
    };
    unit.choosesWithin = 0;
    std::erase_if(group->second, [&](Slot slot) { return crowd.units[slot].choosesWithin == 0; });
    Unit* best = &unit;
    for (const Slot slot : group->second)
        if (Unit& other = crowd.units[slot]; mayTradePlaces(unit, other) && meritOf(other) > meritOf(*best))
            best = &other;
    if (group->second.empty()) crowd.choosers.erase(group);
    swapHomes(crowd, unit, *best);
    headFor(crowd, unit, *unit.home);
    crowd.show(unit);
}

bool gatherWith(CrowdState& crowd, Unit& unit, Unit& fellow, bool isStuck) {
    if (!sharesGoal(unit, fellow) || unit.yield || fellow.yield || unit.way.isDone() || unit.plan != Plan::None)
        return false;
    const auto settle = [&](Unit& each) {
        if (!each.home) claimHome(crowd, each);
        if (!each.hasOwnHome()) chooseHome(crowd, each);
    };
    if (!unit.hasOwnHome()) {
        if (!fellow.hasReported || !fellow.home) return false;
        settle(unit);
        return true;
    }
    if (!fellow.hasOwnHome()) {
        if (!isStuck || fellow.way.isDone() || fellow.plan != Plan::None) return false;
        settle(fellow);
    }
    if (!mayTradePlaces(unit, fellow) || fellow.isImmovable() || fellow.crossing) return false;
    const Stance ours = *unit.home, theirs = *fellow.home;
    if (dot(fellow.at.point - unit.at.point, ours.point - theirs.point) > 0.01) {
        if (!isStuck && !(crowd.ground.reaches(unit, theirs) && crowd.ground.reaches(fellow, ours))) return false;
    } else if (!isStuck || !fellow.way.isDone() || crowd.ground.reaches(unit, ours)) {
        return false;
    }
    // At a corner, two could swap back and forth for ever.
    constexpr int mostSwaps = 8;
    if (isStuck && ++unit.asks > mostSwaps) return false;
    swapHomes(crowd, unit, fellow);
    for (Unit* each : {&unit, &fellow}) {
        each->pause = each->stuck = 0;
        headFor(crowd, *each, *each->home);
        crowd.show(*each);
    }
    return true;
}

} // namespace cairn::crowds
