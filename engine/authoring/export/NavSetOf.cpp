#include "engine/authoring/export/NavSetOf.h"

#include "engine/authoring/levelfile/LevelHash.h"

namespace cairn {

NavSet navSetOf(const BakedLevel& baked, const LevelReport& report) {
    const Level& level = *baked.level;
    NavSet set;
    set.world = level.exportOptions.world;
    set.levelHash = levelHash(level);
    set.checkCount = level.checks.size();
    for (std::size_t i = 0; i < level.agents.size(); ++i)
        if (level.agents[i].exported) set.graphs.push_back(baked.graphs[i]);
    for (const Layer& layer : level.layers)
        set.terrain.push_back({layer.penalty, layer.blocked});
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const Route& route = level.routes[i];
        if (const Agent& agent = level.agents[level.agentIndex(route.agent)]; agent.exported)
            set.routes.push_back({route.name, agent.name, report.routes[i]->status, route.line.loop,
                                  report.routes[i]->smooth, report.routes[i]->curve});
    }
    for (const Marker& marker : level.markers)
        set.markers.push_back({marker.name, marker.kind, level.spotOf(marker.place)});
    for (const Link& link : level.links) {
        std::vector<std::string> agents;
        for (const NavGraphPtr& graph : set.graphs)
            if (link.admits(graph->agent()) && graph->nodeAt(link.from) != noNode && graph->nodeAt(link.to) != noNode)
                agents.push_back(graph->agent());
        set.links.push_back({link.name, level.spotOf(link.from), level.spotOf(link.to), toCost(link.cost), link.oneWay,
                             std::move(agents)});
    }
    return set;
}

} // namespace cairn
