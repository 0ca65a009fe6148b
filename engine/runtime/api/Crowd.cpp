#include "engine/runtime/api/CrowdData.h"
#include "engine/runtime/crowd/Crossings.h"
#include "engine/runtime/crowd/Errands.h"
#include "engine/runtime/crowd/Moving.h"
#include "engine/runtime/crowd/Placing.h"
#include "engine/runtime/crowd/Planning.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

using crowds::Unit;

crowds::Ground groundOf(const Navigation& navigation, const Situation& situation) {
    const detail::NavigationData& level = *detail::Access::sharedDataOf(navigation);
    const Translator translator(level);
    return {level.set.graphs, translator.mask(situation.closed), translator.conditions(situation.conditions),
            level.set.tableBudget};
}

void checkFinite(const WorldPoint& point, const std::string& what) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y) || !std::isfinite(point.z))
        throw std::invalid_argument(what + " must be three finite numbers, but is " + numberText(point.x) + ", " +
                                    numberText(point.y) + ", " + numberText(point.z));
}

WorldPoint vectorInWorld(const WorldMapping& world, Point vector) {
    const auto& [right, down, up] = world.strides();
    return {right.x * vector.x + down.x * vector.y, right.y * vector.x + down.y * vector.y,
            right.z * vector.x + down.z * vector.y};
}

Point vectorOnGrid(const WorldMapping& world, const WorldPoint& vector) {
    const WorldPoint origin = world.origin();
    const auto sum = [](double base, double part) { return base + std::clamp(part, -1e30, 1e30); };
    return world.pointAt({sum(origin.x, vector.x), sum(origin.y, vector.y), sum(origin.z, vector.z)});
}

UnitState stateOf(const Unit& unit) {
    if (unit.crossing) return isOnFoot(unit.crossing->kind) ? UnitState::Walking : UnitState::Moving;
    if (unit.yield) return UnitState::GivingWay;
    if (unit.stopAt != crowds::noLinePoint) return UnitState::AtStop;
    if (unit.errand == crowds::Errand::Drive) return unit.drive == Point{} ? UnitState::Resting : UnitState::Walking;
    if (unit.hasReported && unit.way.isDone()) return unit.fallsShort ? UnitState::Blocked : UnitState::Resting;
    return unit.stuck > 0.5 * unit.beat() ? UnitState::Queuing : UnitState::Walking;
}

UnitPose poseOf(const WorldMapping& world, const Unit& unit) {
    const WorldPoint facing = vectorInWorld(world, unit.facing);
    const double scale = 1 / std::sqrt(facing.x * facing.x + facing.y * facing.y + facing.z * facing.z);
    return {unit.id,
            stateOf(unit),
            world.toWorld(unit.at.point, unit.z),
            vectorInWorld(world, unit.velocity),
            {facing.x * scale, facing.y * scale, facing.z * scale}};
}

crowds::Line lineThrough(const WorldMapping& world, std::span<const Waypoint> points) {
    crowds::Line line;
    for (const Waypoint& point : points) {
        checkFinite(point.position, "a route's point");
        line.points.push_back({{point.spot, world.pointAt(point.position)}, point.arrival});
    }
    return line;
}

/// Adds the way back, so that the line ends where it began.
void turnRound(crowds::Line& line) {
    line.points.front().halts = line.points.back().halts = true;
    for (std::size_t index = line.points.size() - 1; index > 0; --index) {
        crowds::LinePoint back = line.points[index - 1];
        back.arrival = line.points[index].arrival;
        line.points.push_back(back);
    }
}

} // namespace

Crowd::Data::Data(const Navigation& given, const CrowdOptions& options)
    : navigation(given), searchesPerStep(std::min(options.searchesPerStep, mostUnits)),
      state(groundOf(given, {}), options.onePerCell), requests({.threads = options.threads, .cacheBytes = 0}) {
    if (searchesPerStep == 0) throw std::invalid_argument("searchesPerStep must be 1 or more");
}

Unit& Crowd::Data::unit(UnitId id) {
    if (Unit* found = state.find(id)) return *found;
    throw std::invalid_argument(id == 0 || id > state.lastId ? "the crowd has no unit " + std::to_string(id)
                                                             : "unit " + std::to_string(id) + " has been removed");
}

crowds::Aim Crowd::Data::aimAt(const Location& location) const {
    if (const auto* position = std::get_if<WorldPoint>(&location)) checkFinite(*position, "a position");
    const Translator translator(level());
    const Place place = translator.place(location);
    const Stance stance = translator.stance(location);
    if (stance.node == noNode)
        return {{place.x, place.y, std::clamp<int>(place.z.value_or(0), -sky, sky)}, stance.point};
    return state.ground.aimAt(state.onePerCell ? stanceAtCentre(state.ground.grid(), stance.node) : stance);
}

void Crowd::Data::change(const Navigation& later, const Situation& given) {
    crowds::changeGround(state, groundOf(later, given));
    navigation = later;
    situation = given;
}

Crowd::Crowd(const Navigation& navigation, const CrowdOptions& options)
    : data_(std::make_unique<Data>(navigation, options)) {}
Crowd::~Crowd() = default;
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;

UnitId Crowd::add(std::string_view agent, const Location& at) {
    const std::vector<std::string>& agents = data_->navigation.agents();
    const auto index = std::ranges::find(agents, data_->navigation.navigator(agent).agent()) - agents.begin();
    if (size() == mostUnits) throw std::length_error("a crowd holds at most " + counted(mostUnits, "unit"));
    const Unit* unit = crowds::addUnit(data_->state, static_cast<std::uint32_t>(index), data_->aimAt(at));
    if (!unit) throw std::length_error("there is no free ground for another " + excerpt(agents[index]) + " there");
    return unit->id;
}

void Crowd::remove(UnitId unit) {
    crowds::removeUnit(data_->state, data_->unit(unit));
}

bool Crowd::contains(UnitId unit) const {
    return data_->state.slots.contains(unit);
}

std::size_t Crowd::size() const {
    return data_->state.slots.size();
}

void Crowd::moveTo(UnitId unit, const Location& goal) {
    data_->order(crowds::goTo, unit, data_->aimAt(goal));
}

void Crowd::follow(UnitId unit, const PlacedRoute& route, bool patrol) {
    const WorldMapping& world = data_->level().world;
    const bool isCurved = !route.curve.empty() && !data_->state.onePerCell;
    crowds::Line line = lineThrough(world, isCurved ? route.curve : route.points);
    if (line.points.empty()) throw std::invalid_argument("route " + excerpt(route.name) + " has no points");
    for (int index = 0; const PlacedStop& stop : route.stops) {
        const std::size_t at = isCurved ? stop.curvePoint : stop.point;
        if (at >= line.points.size() || !std::isfinite(stop.wait))
            throw std::invalid_argument("a stop of route " + excerpt(route.name) + " is not on it");
        const Point facing = stop.facing ? vectorOnGrid(world, stop.facing->direction) : Point{};
        line.points[at] = {line.points[at].at,
                           line.points[at].arrival,
                           true,
                           index++,
                           stop.wait,
                           facing == Point{} ? facing : facing * (1 / distance(facing, {}))};
    }
    line.repeats = (route.loop || patrol) && line.points.size() > 1;
    if (line.repeats && !route.loop) turnRound(line);
    data_->order(crowds::follow, unit, std::move(line));
}

LineVerdict Crowd::follow(UnitId unit, std::span<const Location> line, const LineOptions& options) {
    Unit& walker = data_->unit(unit);
    for (const Location& location : line)
        data_->aimAt(location);
    const OpenGraph view = data_->state.ground.viewOf(walker);
    LineOptions own = options;
    own.closed = detail::Access::doorsOf(view.graph(), view.closed());
    own.conditions = data_->situation.conditions;
    LineVerdict verdict = data_->navigation.navigator(view.graph().agent()).validate(line, own);
    crowds::Line walked = lineThrough(data_->level().world, verdict.points);
    if (walked.points.empty()) walked.points.push_back({data_->state.ground.aimAt(walker.footing())});
    walked.isCut = verdict.status == RouteStatus::Broken;
    walked.repeats = options.loop && !walked.isCut && walked.points.size() > 1;
    data_->order(crowds::follow, unit, std::move(walked));
    return verdict;
}

void Crowd::chase(UnitId unit, UnitId quarry) {
    if (&data_->unit(unit) == &data_->unit(quarry)) throw std::invalid_argument("a unit cannot chase itself");
    data_->order(crowds::chase, unit, quarry);
}

void Crowd::stop(UnitId unit) {
    data_->order(crowds::halt, unit);
}

void Crowd::setVelocity(UnitId unit, const WorldPoint& velocity) {
    checkFinite(velocity, "a velocity");
    data_->order(crowds::drive, unit, capped(vectorOnGrid(data_->level().world, velocity), highestSpeed));
}

void Crowd::place(UnitId unit, const Location& at) {
    if (crowds::placeUnit(data_->state, data_->unit(unit), data_->aimAt(at))) return;
    data_->state.show(data_->unit(unit));
    throw std::length_error("there is no free ground for unit " + std::to_string(unit) + " there");
}

void Crowd::setSpeed(UnitId unit, double speed) {
    if (std::isnan(speed) || speed < lowestSpeed || speed > highestSpeed)
        throw std::invalid_argument("a speed must be 0.01 to 100 cells a second, but is " + numberText(speed));
    Unit& walker = data_->unit(unit);
    walker.ownSpeed = walker.build.speed = speed;
}

void Crowd::holdGround(UnitId unit, bool holds) {
    Unit& holder = data_->unit(unit);
    holder.holdsGround = holds;
    if (!holds && holder.isObstacle) crowds::retryBehind(data_->state, holder);
    data_->state.show(holder);
}

void Crowd::setKeys(UnitId unit, const Doors& keys) {
    crowds::changeKeys(data_->state, data_->unit(unit), Translator(data_->level()).mask(keys));
}

void Crowd::playMoves(UnitId unit, bool plays) {
    data_->unit(unit).playsMoves = plays;
}

void Crowd::finishMove(UnitId unit) {
    Unit& mover = data_->unit(unit);
    if (stateOf(mover) != UnitState::Moving) return;
    crowds::land(data_->state, mover);
    data_->state.show(mover);
}

void Crowd::setLevel(const Navigation& navigation) {
    for (const Unit& unit : data_->state.units)
        if (const std::string& agent = data_->state.ground.graphOf(unit).agent();
            unit.id != 0 && std::ranges::count(navigation.agents(), agent) == 0)
            throw std::invalid_argument(noSuchName("agent", agent, navigation.agents()));
    Situation situation = data_->situation;
    std::erase_if(situation.closed,
                  [&](const std::string& layer) { return std::ranges::count(navigation.layers(), layer) == 0; });
    data_->change(navigation, situation);
}

const Navigation& Crowd::level() const {
    return data_->navigation;
}

void Crowd::setSituation(const Situation& situation) {
    data_->change(data_->navigation, situation);
}

std::span<const UnitEvent> Crowd::step(double seconds) {
    if (std::isnan(seconds) || seconds < 0)
        throw std::invalid_argument("a step must be 0 seconds or more, but is " + numberText(seconds));
    crowds::CrowdState& state = data_->state;
    if (seconds > 0) {
        crowds::planWays(state, data_->requests, data_->searchesPerStep);
        crowds::moveUnits(state, std::min(seconds, 1.0));
    }
    data_->events.clear();
    for (const auto& [unit, kind, at, move, stop] : state.happenings)
        data_->events.push_back({unit, kind, data_->level().world.toWorld(at.point, at.spot.z), move, stop});
    state.happenings.clear();
    return data_->events;
}

UnitPose Crowd::pose(UnitId unit) const {
    return poseOf(data_->level().world, data_->unit(unit));
}

std::span<const UnitPose> Crowd::poses() const {
    data_->poses.clear();
    const WorldMapping& world = data_->level().world;
    for (const Unit& unit : data_->state.units)
        if (unit.id != 0) data_->poses.push_back(poseOf(world, unit));
    return data_->poses;
}

std::vector<Waypoint> Crowd::pathAhead(UnitId unit) const {
    const crowds::Way& way = data_->unit(unit).way;
    std::vector<Waypoint> points;
    for (std::size_t index = way.next; index < way.points.size(); ++index) {
        const crowds::Aim at = data_->state.ground.aimAt(way.points[index].at);
        points.push_back({at.spot, data_->level().world.toWorld(at.point, at.spot.z), way.points[index].arrival});
    }
    return points;
}

} // namespace cairn
