#include "editor/headless/render/SightMap.h"

#include "engine/runtime/queries/Sight.h"
#include "engine/runtime/route/RouteSolver.h"

#include <numbers>
#include <set>

namespace cairn {
namespace {

double watcherNumber(const Object& watcher, const std::string& key, double otherwise) {
    const auto found = watcher.properties.find(key);
    if (found == watcher.properties.end()) return otherwise;
    if (const auto* whole = std::get_if<std::int64_t>(&found->second)) return static_cast<double>(*whole);
    const auto* number = std::get_if<double>(&found->second);
    return number ? *number : otherwise;
}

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
    for (const Marker& marker : level.markers) {
        if (!chosen(marker)) continue;
        const Cone cone = marker.facing ? Cone{*marker.facing, watcherNumber(marker, "sightAngle", 360)} : Cone{0, 360};
        lookFrom(*graph_, marker.place, enrol(marker), cone, progress);
    }
    AStar scratch;
    for (const Route& route : level.routes) {
        if (route.line.points.empty() || (!ofAllPatrols_ && !chosen(route))) continue;
        const NavGraph& own = *baked.graphOf(route.agent);
        const double range = enrol(route);
        for (const Spot spot : spotsPatrolled(own, route, scratch, progress))
            lookFrom(own, placeOf(spot), range, {0, 360}, progress);
    }
}

double SightMap::enrol(const Object& watcher) {
    const double range = std::clamp(watcherNumber(watcher, "sightRange", usualRange), 0.0, 2.0 * maxGridSide);
    ranges_ = names_.empty() ? std::pair(range, range)
                             : std::pair(std::min(ranges_.first, range), std::max(ranges_.second, range));
    names_.push_back(watcher.name);
    return range;
}

// Not `seenFrom`: along a route nearly all has been seen from the step before, and needs no second line.
void SightMap::lookFrom(const NavGraph& graph, const Place& place, double range, Cone cone, const Progress& progress) {
    constexpr double slack = 1e-9;
    const NodeId eye = graph.surfaceAt(place);
    if (eye == noNode) return;
    const Grid& grid = graph.grid();
    const Sight sight(OpenGraph(graph, question_.closed));
    const Point centre = grid.centre(place.cell()), reach{range, range};
    const CellRect box = grid.cellsIn(centre - reach, centre + reach).clipped(grid.bounds());
    box.forEach([&](Cell cell) {
        if (cell.x == box.left) report(progress, cell.y - box.top, box.height());
        if (distance(grid.centre(cell), centre) > range + slack) return;
        if (cone.width < 360 && cell != place.cell()) {
            const Point way = grid.centre(cell) - centre;
            const double bearing = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
            if (std::abs(std::remainder(bearing - cone.facing, 360)) > cone.width / 2 + slack) return;
        }
        for (int floor = graph.floorCount(cell); floor-- > 0;) {
            const NodeId node = nodeId(cell, floor);
            if (sees(node) || !sight.sees(eye, node)) continue;
            seen_[node] = true;
            if (graph_->stands(node)) ++seenCount_;
        }
    });
}

} // namespace cairn
