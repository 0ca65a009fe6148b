#include "engine/authoring/play/PlayLevel.h"

#include "engine/authoring/checks/SolveRoutes.h"
#include "engine/authoring/export/NavSetOf.h"

namespace cairn {
namespace {

Navigation navigationForPlay(const BakedLevel& baked, const LevelReport& solved) {
    const auto level = std::make_shared<Level>(*baked.level);
    level->exportOptions = {};
    level->areas.clear();
    level->checks.clear();
    for (Agent& agent : level->agents)
        agent.exported = true;
    AreaSurfaces none;
    return detail::Access::navigationOf(liveNavSetOf({level, baked.graphs}, solved, none));
}

LevelReport routesForPlay(const BakedLevel& baked, const LevelReport& earlier) {
    LevelReport report;
    report.routes = solveRoutes(baked, {}, earlier);
    return report;
}

} // namespace

PlayLevel::PlayLevel(const PlayInput& input, const PlayLevel* earlier)
    : solved_(routesForPlay(input.baked, earlier ? earlier->solved_ : LevelReport{})),
      navigation(navigationForPlay(input.baked, solved_)) {
    LayerMask withKeys = 0;
    for (const PlacedMarker& marker : navigation.markers()) {
        if (!grid().contains(marker.spot.cell())) continue;
        if (marker.kind == "spawn") spawns.push_back(placeOf(marker.spot));
        if (marker.kind == "goal") goals.push_back(placeOf(marker.spot));
        if (std::ranges::count(navigation.layers(), marker.opens) == 0) continue;
        keys.push_back(marker);
        withKeys |= graph(0).layerNamed(marker.opens);
    }
    if (input.target) goals = {*input.target};
    locked = detail::Access::doorsOf(graph(0), withKeys);
    closed = detail::Access::doorsOf(graph(0), withKeys | input.closed);
}

Doors PlayLevel::closedTo(const Doors& held) const {
    Doors shut = closed;
    std::erase_if(shut, [&](const std::string& layer) { return std::ranges::count(held, layer) > 0; });
    return shut;
}

OpenGraph PlayLevel::view(std::size_t type, const Doors& held) const {
    LayerMask shut = 0;
    for (const std::string& layer : closedTo(held))
        shut |= graph(type).layerNamed(layer);
    return {graph(type), shut};
}

const PlacedMarker* PlayLevel::keyFor(std::size_t type, const Place& from, const Place& goal, const Doors& held) const {
    const Navigator agent = navigation.navigator(navigation.agents()[type]);
    const Situation now{closedTo(held)};
    if (keys.empty() || connected(agent, from, goal, now)) return nullptr;
    std::vector<const PlacedMarker*> inReach;
    for (const PlacedMarker& key : keys)
        if (std::ranges::count(held, key.opens) == 0 && connected(agent, from, placeOf(key.spot), now))
            inReach.push_back(&key);
    // One that lies beyond a drop comes last, since there may be no way back to the others.
    const PlacedMarker* best = nullptr;
    std::pair<std::ptrdiff_t, double> bestMerit;
    for (const PlacedMarker* key : inReach) {
        const auto isStillInReach = [&](const PlacedMarker* other) {
            return connected(agent, placeOf(key->spot), placeOf(other->spot), now);
        };
        const std::pair merit(std::ranges::count_if(inReach, isStillInReach),
                              -distance(grid().centre(from.cell()), grid().centre(key->spot.cell())));
        if ((best && merit <= bestMerit) || !connected(agent, placeOf(key->spot), goal, {closedTo(locked)})) continue;
        best = key;
        bestMerit = merit;
    }
    return best;
}

} // namespace cairn
