#include "engine/authoring/play/Playtest.h"

#include <set>

namespace cairn {
namespace {

bool isWalkedAlike(const PlacedRoute& one, const PlacedRoute& other) {
    const auto essence = [](const PlacedStop& stop) {
        return std::tuple(stop.point, stop.wait, stop.facing ? stop.facing->degrees : -1000);
    };
    return one.agent == other.agent && one.loop == other.loop && one.points == other.points &&
           one.curve == other.curve && std::ranges::equal(one.stops, other.stops, {}, essence, essence);
}

} // namespace

Playtest::Playtest(const PlayInput& input, std::uint32_t seed, unsigned threads)
    : level_(input), crowd_(level_.navigation, {.threads = threads, .searchesPerStep = 64}), wandering_(seed),
      traffic_(level_.grid().bounds()) {
    crowd_.setSituation({level_.closed});
}

void Playtest::setLevel(const PlayInput& input) {
    const PlayLevel old = std::exchange(level_, PlayLevel(input, &level_));
    if (old.grid() != level_.grid()) clearTraffic();
    std::set<std::string> sameRoutes;
    for (const PlacedRoute& route : level_.navigation.routes())
        if (const auto was = std::ranges::find(old.navigation.routes(), route.name, &PlacedRoute::name);
            was != old.navigation.routes().end() && isWalkedAlike(route, *was))
            sameRoutes.insert(route.name);
    const std::vector<std::string>&before = old.navigation.agents(), &agents = level_.navigation.agents();
    std::vector<Actor> orphans;
    for (Actor& actor : actors_) {
        std::erase_if(actor.keys,
                      [&](const std::string& key) { return std::ranges::count(level_.navigation.layers(), key) == 0; });
        const bool hasNewGoal =
            actor.purpose == Purpose::Seek && (level_.goals != old.goals || !actor.fetches.empty() ||
                                               (actor.state == UnitState::Blocked && !level_.keys.empty()));
        if (hasNewGoal ||
            (actor.purpose == Purpose::Patrol && (!sameRoutes.contains(actor.route) || level_.locked != old.locked)))
            actor.decidesAt = now_;
        if (const auto same = std::ranges::find(agents, before[actor.type]); same != agents.end()) {
            actor.type = static_cast<std::size_t>(same - agents.begin());
        } else {
            crowd_.remove(actor.id);
            orphans.push_back({0, actor.purpose, before.size() == agents.size() ? actor.type : 0, actor.turn});
            orphans.back().cell = actor.cell;
            orphans.back().z = actor.z;
        }
    }
    crowd_.setLevel(level_.navigation);
    if (level_.closed != old.closed) crowd_.setSituation({level_.closed});
    dropRemoved();
    for (const Actor& orphan : orphans)
        enter(orphan, orphan.place());
    for (const UnitPose& pose : crowd_.poses())
        observe(actors_[actorOfUnit_[pose.id]], pose);
}

void Playtest::dropRemoved() {
    std::erase_if(actors_, [&](const Actor& actor) { return !crowd_.contains(actor.id); });
    for (std::size_t index = 0; index < actors_.size(); ++index)
        actorOfUnit_[actors_[index].id] = index;
}

std::vector<const PlacedRoute*> Playtest::routesOf(std::size_t type) const {
    std::vector<const PlacedRoute*> routes;
    for (const PlacedRoute& route : level_.navigation.routes())
        if (route.agent == level_.navigation.agents()[type] && !route.points.empty()) routes.push_back(&route);
    return routes;
}

/// The first patrol of a route starts at its first point, and each later one at some other.
Place Playtest::startOf(Actor& actor, const std::optional<Place>& around) {
    const std::vector<const PlacedRoute*> routes =
        actor.purpose == Purpose::Patrol ? routesOf(actor.type) : decltype(routes)();
    if (around) return *around;
    if (!routes.empty()) {
        const PlacedRoute& route = *routes[actor.turn % routes.size()];
        actor.route = route.name;
        return placeOf(route.points[actor.turn < routes.size() ? 0 : wandering_.below(route.points.size())].spot);
    }
    return level_.spawns.empty() ? wandering_.anywhere(level_.graph(actor.type))
                                 : level_.spawns[actor.turn % level_.spawns.size()];
}

bool Playtest::enter(Actor actor, const Place& at) {
    try {
        actor.id = crowd_.add(level_.navigation.agents()[actor.type], at);
    } catch (const std::length_error&) {
        return false;
    }
    observe(actor, crowd_.pose(actor.id));
    actorOfUnit_.resize(actor.id + 1, actors_.size());
    actors_.push_back(std::move(actor));
    return true;
}

std::size_t Playtest::spawn(std::size_t count, std::optional<Purpose> purpose, const std::optional<Place>& around,
                            const std::string& agent) {
    constexpr int mostRefusals = 200;
    std::vector<std::size_t> types, patrolTypes;
    for (std::size_t type = 0; type < level_.navigation.agents().size(); ++type) {
        if (level_.graph(type).nodeCount() == 0 || (!agent.empty() && level_.graph(type).agent() != agent)) continue;
        types.push_back(type);
        patrolTypes.insert(patrolTypes.end(), routesOf(type).size(), type);
    }
    const std::size_t before = actors_.size(), wanted = std::min(before + count, mostActors);
    for (int refusals = 0; actors_.size() < wanted && !types.empty() && refusals < mostRefusals;) {
        Actor actor{.purpose = purpose.value_or(allPurposes[actors_.size() % allPurposes.size()])};
        // Each purpose goes through the types by itself, and starts at another.
        const auto slot = static_cast<std::size_t>(actor.purpose);
        const std::vector<std::size_t>& choice =
            actor.purpose == Purpose::Patrol && !patrolTypes.empty() ? patrolTypes : types;
        actor.type = choice[(spawned_[slot]++ + (purpose ? 0 : slot)) % choice.size()];
        actor.turn = turns_[{actor.purpose, actor.type}]++;
        const Place start = startOf(actor, around);
        if (!enter(std::move(actor), start)) ++refusals;
    }
    return actors_.size() - before;
}

void Playtest::observe(Actor& actor, const UnitPose& pose) const {
    const WorldMapping& world = level_.data().world;
    actor.state = pose.state;
    actor.position = world.pointAt(pose.position);
    actor.z = world.heightAt(pose.position);
    actor.facing = {pose.facing.x, pose.facing.y};
    actor.cell = level_.grid().cellAt(actor.position);
}

void Playtest::advance(double seconds) {
    constexpr double noteQueuesEvery = 0.25;
    // A decision may take a search.
    int decisions = 256;
    for (Actor& actor : actors_)
        if (actor.decidesAt && *actor.decidesAt <= now_ && decisions-- > 0) decide(actor);
    now_ += seconds;
    ++steps_;
    for (const UnitEvent& event : crowd_.step(seconds))
        if (crowd_.contains(event.unit)) react(event);
    for (const UnitPose& pose : crowd_.poses()) {
        Actor& actor = actors_[actorOfUnit_[pose.id]];
        const Cell before = actor.cell;
        observe(actor, pose);
        if (actor.cell != before && traffic_.bounds().contains(actor.cell)) traffic_.enter(actor.cell);
    }
    if (now_ >= queuesNotedAt_ + noteQueuesEvery) queues_.note(actors_, now_ - std::exchange(queuesNotedAt_, now_));
}

PlayCounts Playtest::counts() const {
    PlayCounts counts{now_, steps_, actors_.size()};
    for (const Actor& actor : actors_) {
        counts.seekers += actor.purpose == Purpose::Seek ? 1 : 0;
        counts.arrived += actor.arrivedAt ? 1 : 0;
        counts.lastArrival = std::max(counts.lastArrival, actor.arrivedAt.value_or(0));
        counts.queuing += actor.state == UnitState::Queuing || actor.state == UnitState::GivingWay ? 1 : 0;
        counts.blocked += actor.state == UnitState::Blocked ? 1 : 0;
    }
    return counts;
}

} // namespace cairn
