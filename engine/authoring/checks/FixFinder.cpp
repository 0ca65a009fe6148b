#include "engine/authoring/checks/FixFinder.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"
#include "engine/authoring/level/TerrainTable.h"
#include "engine/runtime/route/Section.h"

namespace cairn {
namespace {

constexpr std::size_t mostCellsInAFix = 3;
constexpr std::size_t nearbySearch = 4000; // nodes

/// Makes the column passable at about this height, changing as little as it can.
void clearTheWay(Column& column, int height, const Mobility& body, const TerrainTable& terrain, const Level& level) {
    if (column.empty()) column.push_back(groundSpan(height));
    const int floor = floorAt(column, height);
    while (terrain.of(column[floor].layers).blocked)
        column[floor].layers &= ~layerMask(level.terrainOf(column[floor].layers)->key);
    if (std::abs(column[floor].top - height) > body.step) setSurfaceHeight(column, floor, height);
    const int top = column[floor].top;
    carveGap(column, top, std::max(top, height) + body.height, 0);
}

} // namespace

std::optional<QuickFix> FixFinder::forMiss(const NavGraphPtr& graph, const NearMiss& miss) {
    std::vector<Cell> ahead{graph->grid().neighbour(cellOf(miss.from), miss.side)};
    while (std::ssize(ahead) < miss.distance)
        ahead.push_back(graph->grid().neighbour(ahead.back(), miss.side));
    const Spot from = graph->spot(miss.from), to = graph->spot(miss.to);
    return firstThatWorks(graph, from, ahead,
                          [&](const NavGraph& after) { return leads(after, placeOf(from), placeOf(to)); });
}

std::optional<QuickFix> FixFinder::forLeg(const NavGraphPtr& graph, const DrawnLine& line, const Leg& leg) {
    if (triesLeft_ <= 0) return std::nullopt;
    RouteResult drawn;
    drawn.legs.emplace_back().line = leg.line;
    const std::vector<Station> stations = sectionAlongRoute(*graph, drawn);
    const auto stop = std::ranges::find_if(stations, [](const Station& station) { return !station.obstacle.empty(); });
    if (stop == stations.begin() || stop == stations.end()) return std::nullopt;
    std::vector<Cell> ahead;
    for (auto station = stop; station != stations.end() && ahead.size() < mostCellsInAFix; ++station)
        ahead.push_back(station->spot.cell());
    return firstThatWorks(graph, (stop - 1)->spot, ahead, [&](const NavGraph& after) {
        RouteSolver solver(after, {{leg.line, false, line.tolerance, line.heightTolerance}}, search_);
        return solver.advance(5 * nearbySearch) && solver.takeResult().status == RouteStatus::Ok;
    });
}

std::vector<FixFinder::Candidate> FixFinder::candidates(const Agent& agent, Spot from,
                                                        std::span<const Cell> ahead) const {
    const auto columnAt = [&](Cell cell) {
        return Column(level_.columns.at(cell).begin(), level_.columns.at(cell).end());
    };
    std::vector<Candidate> found;
    const auto moveSurface = [&](Spot spot, int by) {
        Column column = columnAt(spot.cell());
        if (by == 0 || column.empty()) return;
        setSurfaceHeight(column, floorAt(column, spot.z), spot.z + by);
        found.push_back({(by > 0 ? "Raise " : "Lower ") + cellText(spot.cell()) + " to " + std::to_string(spot.z + by),
                         {{spot.cell(), column}}});
    };
    const Mobility& body = agent.mobility;
    const Spot next = level_.spotOf({ahead.front().x, ahead.front().y, from.z});
    const int tooMuch = excessRise(body, next.z - from.z);
    moveSurface(next, -tooMuch);
    moveSurface(from, tooMuch);

    const TerrainTable terrain(level_, agent);
    if (const int side = level_.grid.sideTowards(from.cell(), next.cell()); side >= 0) {
        Candidate opened;
        LayerMask removed = 0;
        for (const auto& [spot, facing] : {std::pair(from, side), std::pair(next, level_.grid.oppositeSide(side))}) {
            Column column = columnAt(spot.cell());
            if (column.empty()) continue;
            Barriers& barriers = column[floorAt(column, spot.z)].barriers;
            removed |= barriers.sides().on(facing) & terrain.blockedLayers();
            barriers = barriers.without(facing, terrain.blockedLayers());
            opened.columns.emplace_back(spot.cell(), std::move(column));
        }
        if (removed != 0) {
            opened.label = "Remove the " + level_.terrainOf(removed)->name + " at " + cellText(next.cell());
            found.insert(found.begin(), std::move(opened));
        }
    }
    Candidate cleared;
    for (const Cell cell : ahead.first(std::min(ahead.size(), mostCellsInAFix))) {
        if (!level_.grid.contains(cell)) break;
        clearTheWay(cleared.columns.emplace_back(cell, columnAt(cell)).second, from.z, body, terrain, level_);
        cleared.label = "Clear the way " +
                        (cell == ahead.front() ? "at " : "from " + cellText(ahead.front()) + " to ") + cellText(cell);
        found.push_back(cleared);
    }
    return found;
}

std::optional<QuickFix> FixFinder::firstThatWorks(const NavGraphPtr& graph, Spot from, std::span<const Cell> ahead,
                                                  const Works& works) {
    if (triesLeft_-- <= 0) return std::nullopt;
    const Agent& agent = level_.agents[level_.agentIndex(graph->agent())];
    const auto isLocked = [&](const auto& change) {
        return std::ranges::any_of(level_.columns.at(change.first),
                                   [&](const Span& span) { return (span.layersUsed() & lockedLayers(level_)) != 0; });
    };
    for (const Candidate& candidate : candidates(agent, from, ahead)) {
        if (std::ranges::any_of(candidate.columns, isLocked)) continue;
        QuickFix fix{candidate.label, [columns = candidate.columns](Level& level) {
                         for (const auto& [cell, column] : columns)
                             level.columns.set(cell, column);
                     }};
        Level fixed = level_;
        fix.apply(fixed);
        const NavGraphPtr after = rebake(fixed, agent, level_, graph);
        const auto isHarmless = [&](const auto& change) { return keepsNeighbours(*graph, *after, change.first); };
        if (after != graph && works(*after) && std::ranges::all_of(candidate.columns, isHarmless)) return fix;
    }
    return std::nullopt;
}

bool FixFinder::leads(const NavGraph& graph, const Place& from, const Place& to) {
    const NodeId start = graph.nodeAt(from), goal = graph.nodeAt(to);
    if (start == noNode || goal == noNode) return false;
    search_.begin(
        {.view = graph, .start = start, .goal = goal, .estimate = GridEstimate(graph, Heuristic::Auto, to.cell())});
    search_.advance(nearbySearch);
    return search_.found();
}

bool FixFinder::keepsNeighbours(const NavGraph& before, const NavGraph& after, Cell cell) {
    for (int floor = 0; floor < before.floorCount(cell); ++floor) {
        const Place here = placeOf(before.spot(nodeId(cell, floor)));
        for (const Edge& edge : before.edges(nodeId(cell, floor))) {
            const Place there = placeOf(before.spot(edge.target()));
            if (!leads(after, here, there)) return false;
            if (OpenGraph(before).edgeBetween(edge.target(), nodeId(cell, floor)) && !leads(after, there, here))
                return false;
        }
    }
    return true;
}

std::optional<Spot> nearestFooting(std::span<const NavGraphPtr> graphs, const Place& place) {
    constexpr int reach = 6;
    const NavGraph& first = *graphs.front();
    const NodeId named = first.surfaceAt(place);
    const int height = named == noNode ? place.z.value_or(0) : first.spot(named).z;
    std::optional<Spot> nearest;
    double least = 0;
    CellRect::of(place.cell()).grown(reach).forEach([&](Cell cell) {
        for (int floor = 0; floor < first.floorCount(cell); ++floor) {
            const Spot spot = first.spot(nodeId(cell, floor));
            const double away = distance(first.grid().centre(cell), first.grid().centre(place.cell())) +
                                0.5 * std::abs(spot.z - height);
            const auto stands = [&](const NavGraphPtr& graph) { return graph->stands(nodeId(cell, floor)); };
            if ((nearest && least <= away) || !std::ranges::all_of(graphs, stands)) continue;
            nearest = spot;
            least = away;
        }
    });
    return nearest;
}

} // namespace cairn
