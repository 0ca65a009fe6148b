// What each of a playtest's actors does next.

#include "engine/authoring/play/Playtest.h"

namespace cairn {

void Playtest::decide(Actor& actor) {
    actor.decidesAt.reset();
    const bool isBusy = (actor.purpose == Purpose::Patrol && patrol(actor)) ||
                        (actor.purpose == Purpose::Seek && seek(actor)) ||
                        (actor.purpose == Purpose::Chase && chase(actor));
    if (!isBusy)
        crowd_.moveTo(actor.id,
                      wandering_.ramble(level_.view(actor.type, actor.keys), actor.place(), 6 + wandering_.below(24)));
}

bool Playtest::patrol(Actor& actor) {
    const std::vector<const PlacedRoute*> routes = routesOf(actor.type);
    if (routes.empty()) {
        actor.route.clear();
        return false;
    }
    const auto away = [&](const PlacedRoute* route) {
        double least = route->name == actor.route ? -1 : maxGridSide * 2;
        for (const Waypoint& point : route->points)
            least = std::min(least, distance(level_.grid().centre(point.spot.cell()), actor.position) +
                                        std::abs(point.spot.z - actor.z));
        return least;
    };
    const PlacedRoute& route = *std::ranges::min(routes, {}, away);
    actor.route = route.name;
    // A route is judged with the doors open.
    crowd_.setKeys(actor.id, actor.keys = level_.locked);
    crowd_.follow(actor.id, route, true);
    return true;
}

bool Playtest::seek(Actor& actor) {
    actor.arrivedAt.reset();
    actor.fetches.clear();
    if (level_.goals.empty()) return false;
    // Each spawn sends its units to every goal.
    const Place& goal = level_.goals[actor.turn / std::max<std::size_t>(level_.spawns.size(), 1) % level_.goals.size()];
    const PlacedMarker* key = level_.keyFor(actor.type, actor.place(), goal, actor.keys);
    if (key) actor.fetches = key->opens;
    crowd_.moveTo(actor.id, key ? placeOf(key->spot) : goal);
    return true;
}

bool Playtest::chase(const Actor& actor) {
    // Chasers that pick each other, or someone nearby, end up milling in a heap.
    const auto away = [&](const Actor& other) {
        const double gap = distance(actor.position, other.position);
        return gap + (gap < 3 ? 1e4 : 0) + (other.purpose == Purpose::Chase ? 2e4 : 0);
    };
    // The nearest of a few: looking at everyone would take the square of the crowd's size.
    const Actor* quarry = nullptr;
    for (std::size_t tries = std::min<std::size_t>(16, actors_.size() - 1); tries > 0; --tries) {
        const Actor& other =
            actors_[(actorOfUnit_[actor.id] + 1 + wandering_.below(actors_.size() - 1)) % actors_.size()];
        if (!quarry || away(other) < away(*quarry)) quarry = &other;
    }
    if (quarry) crowd_.chase(actor.id, quarry->id);
    return quarry != nullptr;
}

void Playtest::react(const UnitEvent& event) {
    Actor& actor = actors_[actorOfUnit_[event.unit]];
    const bool hasArrived = event.kind == UnitEventKind::Arrived;
    if (actor.decidesAt || (!hasArrived && event.kind != UnitEventKind::Blocked)) return;
    if (actor.purpose != Purpose::Seek || level_.goals.empty()) {
        if (actor.purpose == Purpose::Chase && hasArrived) crowd_.stop(actor.id);
        if (actor.route.empty())
            actor.decidesAt = now_ + (hasArrived ? wandering_.between(0.3, 1.5) : wandering_.between(2, 4));
    } else if (hasArrived && actor.fetches.empty()) {
        actor.arrivedAt = now_;
    } else if (hasArrived) {
        actor.keys.push_back(std::exchange(actor.fetches, {}));
        crowd_.setKeys(actor.id, actor.keys);
        actor.decidesAt = now_;
    }
}

} // namespace cairn
