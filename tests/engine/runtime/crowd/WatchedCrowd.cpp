#include "tests/engine/runtime/crowd/WatchedCrowd.h"

namespace cairn::test {

UnitId WatchedCrowd::add(const Location& at, const std::string& agent) {
    const UnitId unit = crowd.add(agent, at);
    agents_[unit] = agent;
    return unit;
}

UnitId WatchedCrowd::send(const Place& from, const Place& to, const std::string& agent) {
    const UnitId unit = add(from, agent);
    crowd.moveTo(unit, to);
    return unit;
}

void WatchedCrowd::setLevel(const Navigation& navigation) {
    crowd.setLevel(navigation_ = navigation);
    excuseJumps();
}

void WatchedCrowd::complain(UnitId unit, const std::string& what) {
    if (fault.empty())
        fault = "at " + std::to_string(now) + " s, unit " + std::to_string(unit) + " at " + std::to_string(at(unit).x) +
                ", " + std::to_string(at(unit).y) + " " + what;
}

void WatchedCrowd::checkWalls(const Seen& unit) {
    // A diagonal past a corner and a hex passage may be narrower than the body.
    const bool maySqueeze = onePerCell_ || grid().corners != Corners::Strict || grid().isHex();
    if (unit.pose.state == UnitState::Moving || maySqueeze) return;
    if (!unit.surface || !unit.surface->walkable) return complain(unit.pose.id, "is in a wall");
    const Cell cell = unit.surface->spot.cell();
    const std::vector<Neighbour> ways = neighbours(unit.navigator, placeOf(unit.surface->spot));
    for (const Cell side : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        const bool isOpen = std::ranges::any_of(ways, [&](const Neighbour& way) {
            return way.to.spot.cell() == Cell{cell.x + side.x, cell.y + side.y};
        });
        const double gap = 0.5 - (unit.point.x - cell.x) * side.x - (unit.point.y - cell.y) * side.y;
        if (!isOpen && gap < unit.navigator.mobility().bodyRadius - 0.02) complain(unit.pose.id, "touches a wall");
    }
}

void WatchedCrowd::checkGap(const Seen& one, const Seen& other) {
    const Mobility &ours = one.navigator.mobility(), &theirs = other.navigator.mobility();
    if (one.pose.state == UnitState::Moving || other.pose.state == UnitState::Moving ||
        one.z >= other.z + theirs.height || other.z >= one.z + ours.height)
        return;
    const double shift = (ours.size - theirs.size) / 2.0;
    const double both = ours.bodyRadius + theirs.bodyRadius + (ours.size + theirs.size - 2) / 2.0;
    if (distance(one.point + Point{shift, shift}, other.point) < (onePerCell_ ? std::max(0.8 * both, 0.7) : 0.8 * both))
        complain(one.pose.id, "runs into unit " + std::to_string(other.pose.id));
}

void WatchedCrowd::step(double seconds) {
    const std::span<const UnitEvent> happened = crowd.step(seconds);
    events.insert(events.end(), happened.begin(), happened.end());
    now += seconds;
    std::vector<Seen> units;
    for (const UnitPose& pose : crowd.poses()) {
        const Navigator navigator = navigation_.navigator(agents_[pose.id]);
        units.push_back({pose, world().pointAt(pose.position), world().heightAt(pose.position), navigator,
                         navigator.surfaceAt(pose.position)});
    }
    std::ranges::sort(units, {}, [](const Seen& unit) { return unit.point.x; });
    for (auto unit = units.begin(); unit != units.end(); ++unit) {
        checkWalls(*unit);
        for (auto other = unit + 1; other != units.end() && other->point.x < unit->point.x + 4; ++other)
            checkGap(*unit, *other);
        const auto earlier = before_.find(unit->pose.id);
        const double moved = earlier == before_.end() ? 0 : distance(earlier->second.point, unit->point);
        if (earlier == before_.end() || moved > 0 || unit->pose.state == UnitState::Walking) lastMoved = now;
        const bool tookLink =
            std::ranges::any_of(happened, [](const UnitEvent& event) { return event.move == MoveKind::Link; });
        // The best road doubles a speed.
        const double pace = unit->navigator.surfaceAt(unit->pose.position) && navigation_.layers().empty() ? 1 : 2;
        if (moved > 1.25 * pace * unit->navigator.mobility().speed * seconds && unit->pose.state != UnitState::Moving &&
            !tookLink)
            complain(unit->pose.id, "is too fast");
        before_.insert_or_assign(unit->pose.id, *unit);
    }
}

void WatchedCrowd::run(double seconds) {
    for (const double end = now + seconds; now < end - tick / 2;)
        step();
}

bool WatchedCrowd::settles(double seconds) {
    const auto isStill = [](const UnitPose& pose) {
        return pose.state == UnitState::Resting || pose.state == UnitState::Blocked;
    };
    lastMoved = now;
    for (const double end = now + seconds; now < end;)
        if (step(); now > lastMoved + 1 && std::ranges::all_of(crowd.poses(), isStill)) return true;
    return false;
}

std::size_t WatchedCrowd::count(UnitEventKind kind, UnitId unit) const {
    return std::ranges::count_if(
        events, [&](const UnitEvent& event) { return event.kind == kind && (unit == 0 || event.unit == unit); });
}

} // namespace cairn::test
