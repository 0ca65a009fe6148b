#include "engine/authoring/export/NavSetOf.h"

#include "engine/authoring/export/LevelHash.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/level/KindValues.h"

#include <numeric>

namespace cairn {

namespace {

template <class Placed>
Placed& addExported(std::vector<Placed>& list, const Object& object) {
    Placed& placed = list.emplace_back();
    placed.name = object.name;
    placed.id = object.id;
    placed.properties = object.properties;
    return placed;
}

template <class Placed, class Item>
Placed& addExportedOfKind(std::vector<Placed>& list, const Level& level, const Item& item, KindOf of) {
    Placed& placed = addExported(list, item);
    placed.kind = item.kind;
    placed.properties = withKindDefaults(kindNamed(level.kinds, item.kind, of), item.properties);
    return placed;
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
std::vector<PlacedStop> placedStopsOf(const WorldMapping& world, const DrawnLine& line, const RouteResult& result) {
    std::vector<std::size_t> order(std::min(line.stops.size(), result.stopPoints.size()));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return line.stops[index].point; });
    std::vector<PlacedStop> stops;
    for (const std::size_t index : order) {
        const LineStop& stop = line.stops[index];
        stops.push_back({result.stopPoints[index], result.curve.empty() ? 0 : result.stopCurvePoints[index], stop.wait,
                         facingIn(world, stop.facing), stop.properties});
    }
    return stops;
}

void addExportedObjects(NavSet& set, const Level& level, const LevelReport& report,
                        std::span<const PlaceSet> areaSurfaces) {
    const WorldMapping world(level.grid, set.world, set.pixels);
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const Route& route = level.routes[i];
        const Agent& agent = level.agents[level.agentIndex(route.agent)];
        if (!agent.exported) continue;
        const RouteResult& result = *report.routes[i];
        NavRoute& placed = addExported(set.routes, route);
        placed.agent = agent.name;
        placed.status = result.status;
        placed.loop = route.line.loop;
        placed.cost = costValue(result.smooth.cost);
        placed.setPath(world, level.grid, result.smooth.points, result.smooth.moves, result.curve);
        placed.stops = placedStopsOf(world, route.line, result);
    }
    for (const Marker& marker : level.markers) {
        NavMarker& placed = addExportedOfKind(set.markers, level, marker, KindOf::Marker);
        placed.spot = level.spotOf(marker.place);
        placed.offset = offsetOffBorders(level, marker);
        placed.position = world.toWorld(placed.spot, placed.offset);
        placed.facing = facingIn(world, marker.facing);
        placed.opens = marker.opens;
    }
    for (std::size_t i = 0; i < level.areas.size(); ++i) {
        NavArea& placed = addExportedOfKind(set.areas, level, level.areas[i], KindOf::Area);
        for (const auto& [first, count] : areaSurfaces[i].runs())
            placed.addRun({{first.x, first.y, first.z.value_or(0)}, count});
    }
    for (const Link& link : level.links) {
        PlacedLink& placed = addExported(set.links, link);
        placed.from = waypointIn(world, level.spotOf(link.from));
        placed.to = waypointIn(world, level.spotOf(link.to), MoveKind::Link);
        placed.cost = costValue(toCost(link.cost));
        placed.oneWay = link.oneWay;
        for (const NavGraphPtr& graph : set.graphs)
            if (link.admits(graph->agent()) && graph->nodeAt(link.from) != noNode && graph->nodeAt(link.to) != noNode)
                placed.agents.push_back(graph->agent());
    }
    const ByIdentity markers(level.markers);
    for (const Check& check : level.checks) {
        const Agent& agent = level.agents[level.agentIndex(check.agent)];
        if (!agent.exported) continue;
        PlacedCheck& placed = addExported(set.checks, check);
        placed.agent = agent.name;
        placed.from = waypointIn(world, level.spotOf(placeOf(check.from, markers)));
        placed.to = waypointIn(world, level.spotOf(placeOf(check.to, markers)));
        placed.closed = check.closed;
        std::erase(placed.closed, std::string()); // in a level file, an empty name means no layer
    }
}

} // namespace

NavSet liveNavSetOf(const BakedLevel& baked, const LevelReport& report, AreaSurfaces& areas) {
    const Level& level = *baked.level;
    NavSet set;
    set.world = level.exportOptions.world;
    set.pixels = level.pixelsFor(set.world.axes);
    set.lateHash = [source = baked.level] { return levelHash(*source); };
    set.properties = level.properties;
    set.checkCount = level.checks.size();
    for (std::size_t i = 0; i < level.agents.size(); ++i) {
        if (!level.agents[i].exported) continue;
        set.graphs.push_back(baked.graphs[i]);
        set.agentProperties.push_back(level.agents[i].properties);
    }
    for (const Layer& layer : level.layers)
        set.terrain.push_back({layer.penalty, layer.blocked, layer.properties});
    addExportedObjects(set, level, report, areas.of(baked.level));
    return set;
}

NavSet navSetOf(const BakedLevel& baked, const LevelReport& report) {
    const auto level = std::make_shared<Level>(*baked.level);
    giveIds(*level);
    AreaSurfaces areas;
    NavSet set = liveNavSetOf({level, baked.graphs}, report, areas);
    set.levelHash = std::exchange(set.lateHash, {})();
    return set;
}

} // namespace cairn
