#include "engine/authoring/export/NavSetOf.h"

#include "engine/authoring/export/LevelHash.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/level/KindValues.h"
#include "engine/authoring/level/PlaceAlgebra.h"

#include <numeric>

namespace cairn {

namespace {

NavObject navObjectOf(const Object& object) {
    return {object.name, object.id, object.properties};
}

template <class Item>
NavObject withDefaultsOfKind(const Level& level, const Item& item, KindOf of) {
    return {item.name, item.id, withKindDefaults(kindNamed(level.kinds, item.kind, of), item.properties)};
}

/// Each surface that the places name, once.
std::vector<SpotRun> surfacesNamed(const Level& level, const PlaceSet& places) {
    std::vector<PlaceRun> named;
    places.forEach([&](const Place& place) {
        if (const ColumnView column = level.columns.at(place.cell()); !column.empty())
            extendRuns(named, {place.x, place.y, column[floorAt(column, place.z)].top});
    });
    const PlaceSet surfaces(std::move(named));
    std::vector<SpotRun> runs;
    for (const auto& [first, count] : surfaces.runs())
        runs.push_back({{first.x, first.y, first.z.value_or(0)}, count});
    return runs;
}

/// A level file may hold an empty name, which means no layer.
std::vector<std::string> closedLayers(const Check& check) {
    std::vector<std::string> layers = check.closed;
    std::erase(layers, std::string());
    return layers;
}

/// A position on a border belongs to whichever cell the rounding favours, and LDtk's usual pivot is on one. So it moves
/// a hair towards its marker's centre, which still survives a game's 32-bit floats.
Point offsetOffBorders(const Level& level, const Marker& marker) {
    constexpr double hairPixels = 1.0 / 16, usualTile = 16;
    const Point offset = marker.offset();
    if (offset == Point{}) return offset;
    const PixelMap map = level.pixelsFor(Axes::Source).value_or(PixelMap{{}, {usualTile, 0}, {0, usualTile}});
    const Point hair = offset * (hairPixels / std::max(hairPixels, distance(map.toPixel(offset), map.origin)));
    const Point exact = level.grid.centre(marker.place.cell()) + offset;
    const bool isOnBorder =
        level.grid.cellAt(exact + hair * 0.5, map.hexSlope) != level.grid.cellAt(exact - hair * 0.5, map.hexSlope);
    return isOnBorder ? offset - hair : offset;
}

/// A broken route has none.
std::vector<NavStop> navStopsOf(const DrawnLine& line, const RouteResult& result) {
    std::vector<std::size_t> order(std::min(line.stops.size(), result.stopPoints.size()));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return line.stops[index].point; });
    std::vector<NavStop> stops;
    for (const std::size_t index : order) {
        const LineStop& stop = line.stops[index];
        stops.push_back({result.stopPoints[index], result.curve.empty() ? 0 : result.stopCurvePoints[index], stop.wait,
                         stop.facing, stop.properties});
    }
    return stops;
}

} // namespace

NavSet liveNavSetOf(const BakedLevel& baked, const LevelReport& report) {
    Level level = *baked.level;
    giveIds(level);
    NavSet set;
    set.world = level.exportOptions.world;
    set.pixels = level.pixelsFor(set.world.axes);
    set.lateHash = [source = baked.level] {
        Level whole = *source;
        giveIds(whole);
        return levelHash(whole);
    };
    set.properties = level.properties;
    set.checkCount = level.checks.size();
    for (std::size_t i = 0; i < level.agents.size(); ++i) {
        if (!level.agents[i].exported) continue;
        set.graphs.push_back(baked.graphs[i]);
        set.agentProperties.push_back(level.agents[i].properties);
    }
    for (const Layer& layer : level.layers)
        set.terrain.push_back({layer.penalty, layer.blocked, layer.properties});
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const Route& route = level.routes[i];
        if (const Agent& agent = level.agents[level.agentIndex(route.agent)]; agent.exported)
            set.routes.push_back({navObjectOf(route), agent.name, report.routes[i]->status, route.line.loop,
                                  report.routes[i]->smooth, report.routes[i]->curve,
                                  navStopsOf(route.line, *report.routes[i])});
    }
    for (const Marker& marker : level.markers)
        set.markers.push_back({withDefaultsOfKind(level, marker, KindOf::Marker), marker.kind,
                               level.spotOf(marker.place), offsetOffBorders(level, marker), marker.facing,
                               marker.opens});
    for (const Area& area : level.areas)
        set.areas.push_back(
            {withDefaultsOfKind(level, area, KindOf::Area), area.kind, surfacesNamed(level, area.cells)});
    for (const Link& link : level.links) {
        std::vector<std::string> agents;
        for (const NavGraphPtr& graph : set.graphs)
            if (link.admits(graph->agent()) && graph->nodeAt(link.from) != noNode && graph->nodeAt(link.to) != noNode)
                agents.push_back(graph->agent());
        set.links.push_back({navObjectOf(link), level.spotOf(link.from), level.spotOf(link.to), toCost(link.cost),
                             link.oneWay, std::move(agents)});
    }
    const ByIdentity markers(level.markers);
    for (const Check& check : level.checks)
        if (const Agent& agent = level.agents[level.agentIndex(check.agent)]; agent.exported)
            set.checks.push_back({navObjectOf(check), agent.name, level.spotOf(placeOf(check.from, markers)),
                                  level.spotOf(placeOf(check.to, markers)), closedLayers(check)});
    return set;
}

NavSet navSetOf(const BakedLevel& baked, const LevelReport& report) {
    NavSet set = liveNavSetOf(baked, report);
    set.levelHash = std::exchange(set.lateHash, {})();
    return set;
}

} // namespace cairn
