#include "engine/authoring/checks/Finders.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// The level with no blur, and with ground only near the routes, so that baking it costs little on a large map.
Level unblurredAround(const Level& level, const Agent& agent, const std::vector<const RouteResult*>& routes) {
    Level bare(level.grid);
    std::vector<ColumnMap::ChunkPtr> chunks = bare.columns.chunks();
    for (const RouteResult* route : routes) {
        const int margin = static_cast<int>(std::min<double>(route->line.tolerance * 1.2, maxGridSide)) +
                           agent.mobility.radius + 2 * agent.mobility.size + agent.mobility.leap + 1;
        const auto keepAround = [&](const CellRect& box) {
            level.grid.chunks().forEachChunkIn(box.grown(margin),
                                               [&](int chunk) { chunks[chunk] = level.columns.chunks()[chunk]; });
        };
        for (const Leg& leg : route->legs) {
            CellRect box;
            for (const Place& point : leg.line)
                box = box.united(CellRect::of(point.cell()));
            keepAround(box);
        }
        // `costOn` needs every one of these, and a route of one point has no legs.
        for (const Spot& cell : route->path.cells)
            keepAround(CellRect::of(cell.cell()));
    }
    bare.columns = ColumnMap(level.grid.chunks(), std::move(chunks));
    bare.layers = level.layers;
    bare.links = level.links;
    return bare;
}

/// Without turns, which the blur does not change the price of.
Cost costOn(const NavGraph& graph, const Path& path) {
    std::vector<NodeId> nodes;
    nodes.reserve(path.cells.size());
    for (const Spot& cell : path.cells)
        nodes.push_back(graph.nodeAt(placeOf(cell)));
    return Path::through(graph, nodes).cost;
}

} // namespace

void findBlurredRoutes(Findings& findings) {
    const Level& level = findings.level;
    if (level.blur.radius == 0) return;
    AStar scratch;
    for (const Agent& agent : level.agents) {
        std::vector<const RouteResult*> routes;
        std::vector<std::string> names;
        for (std::size_t index = 0; index < level.routes.size(); ++index) {
            if (&level.agents[level.agentIndex(level.routes[index].agent)] != &agent ||
                findings.report.routes[index]->status != RouteStatus::Ok)
                continue;
            routes.push_back(findings.report.routes[index].get());
            names.push_back(level.routes[index].name);
        }
        if (routes.empty()) continue;
        const NavGraphPtr sharp = bake(unblurredAround(level, agent, routes), agent, findings.progress);
        for (std::size_t index = 0; index < routes.size(); ++index) {
            const Path& blurred = routes[index]->path;
            const Path plain = runInSlices(RouteSolver(*sharp, {routes[index]->line}, scratch), findings.progress,
                                           index, routes.size())
                                   .path;
            // Another way at the same cost is only a tie broken differently.
            const Cost extraCost = costOn(*sharp, blurred) - costOn(*sharp, plain);
            if (extraCost <= 0) continue;
            const auto fork = std::ranges::mismatch(blurred.cells, plain.cells).in1;
            const Spot spot = fork == blurred.cells.end() ? blurred.cells.back() : *fork;
            Problem problem{"blur-changed-route",
                            Severity::Info,
                            spot,
                            "route " + jsonString(names[index]) + ": the blur changes its way from " +
                                cellText(spot.cell()) + ", to one that costs " + numberText(costValue(extraCost), 1) +
                                " more on the raw terrain",
                            agent.name,
                            names[index]};
            problem.ways = {blurred, plain};
            findings.report.problems.push_back(std::move(problem));
        }
    }
}

} // namespace cairn
