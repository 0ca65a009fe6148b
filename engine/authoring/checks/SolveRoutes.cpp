#include "engine/authoring/checks/SolveRoutes.h"

#include "engine/authoring/checks/Finders.h"

namespace cairn {

std::vector<std::shared_ptr<const RouteResult>> solveRoutes(const BakedLevel& baked, const Progress& progress,
                                                            const LevelReport& earlier,
                                                            std::span<const std::shared_ptr<const Survey>> surveys) {
    const std::vector<Route>& routes = baked.level->routes;
    std::vector<std::shared_ptr<const RouteResult>> results;
    AStar scratch;
    for (std::size_t index = 0; index < routes.size(); ++index) {
        const Route& route = routes[index];
        const RouteQuery query{route.line, 0, index < earlier.routes.size() ? earlier.routes[index] : nullptr,
                               surveys.empty() ? nullptr : surveys[baked.level->agentIndex(route.agent)]->regions()};
        results.push_back(std::make_shared<const RouteResult>(
            runInSlices(RouteSolver(*baked.graphOf(route.agent), query, scratch), progress, index, routes.size())));
    }
    return results;
}

} // namespace cairn
