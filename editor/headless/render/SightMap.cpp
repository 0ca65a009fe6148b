#include "editor/headless/render/SightMap.h"

#include "engine/runtime/api/Access.h"
#include "engine/runtime/route/RouteSolver.h"

#include <cairn/Questions.h>

#include <set>

namespace cairn {
namespace {

/// Of a broken route, the legs that can be walked.
std::set<Spot> spotsPatrolled(const NavGraph& graph, const Route& route, AStar& scratch, const Progress& progress) {
    RouteSolver solver(graph, RouteQuery{route.line}, scratch);
    while (!solver.advance(4096))
        report(progress, 0, 1);
    const RouteResult result = solver.takeResult();
    std::set<Spot> spots(result.path.cells.begin(), result.path.cells.end());
    for (const Leg& leg : result.legs)
        spots.insert(leg.path.cells.begin(), leg.path.cells.end());
    if (const NodeId first = graph.nodeAt(route.line.points.front()); first != noNode) spots.insert(graph.spot(first));
    return spots;
}

} // namespace

ObjectKeys watchersAmong(const ObjectKeys& objects) {
    ObjectKeys watchers = objects;
    std::erase_if(watchers, [](const ObjectKey& key) { return key.noun != Marker::noun && key.noun != Route::noun; });
    return watchers;
}

SightMap::SightMap(const BakedLevel& baked, SightQuestion question, const Progress& progress)
    : question_(std::move(question)), graph_(baked.graphs[question_.agent]) {
    const Level& level = *baked.level;
    const auto chosen = [this](const auto& item) { return question_.watchers.contains(keyOf(item)); };
    ofAllPatrols_ = std::ranges::none_of(level.markers, chosen) && std::ranges::none_of(level.routes, chosen);
    std::vector<std::vector<Watcher>> byAgent(baked.graphs.size());
    for (const Marker& marker : level.markers) {
        if (!chosen(marker)) continue;
        enrol(marker.name, marker.sightRange);
        byAgent[question_.agent].push_back(
            {marker.place, marker.sightRange, marker.facing.value_or(0), marker.facing ? marker.sightAngle : 360});
    }
    AStar scratch;
    for (const Route& route : level.routes) {
        if (route.line.points.empty() || (!ofAllPatrols_ && !chosen(route))) continue;
        enrol(route.name, route.sightRange);
        for (const Spot spot : spotsPatrolled(*baked.graphOf(route.agent), route, scratch, progress))
            byAgent[level.agentIndex(route.agent)].push_back({placeOf(spot), route.sightRange});
    }
    for (std::size_t agent = 0; agent < byAgent.size(); ++agent) {
        const NavGraphPtr& eyes = baked.graphs[agent];
        const Answer answer =
            answerTo(detail::Access::navigationOver(eyes).navigator(),
                     ViewQuestion{std::move(byAgent[agent]), {detail::Access::doorsOf(*eyes, question_.closed)}},
                     [&] { report(progress, agent, byAgent.size()); });
        for (const Waypoint& point : answer.seen.value()) {
            const NodeId node = graph_->surfaceAt(placeOf(point.spot));
            if (!std::exchange(seen_[node], true) && graph_->stands(node)) ++seenCount_;
        }
    }
}

void SightMap::enrol(const std::string& name, double range) {
    ranges_ = names_.empty() ? std::pair(range, range)
                             : std::pair(std::min(ranges_.first, range), std::max(ranges_.second, range));
    names_.push_back(name);
}

} // namespace cairn
