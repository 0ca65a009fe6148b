#include "engine/authoring/export/NavSetOf.h"

#include "engine/authoring/export/LevelHash.h"
#include "engine/authoring/level/Identity.h"

namespace cairn {

namespace {

NavObject navObjectOf(const Object& object) {
    return {object.name, object.id, object.properties};
}

} // namespace

NavSet navSetOf(const BakedLevel& baked, const LevelReport& report) {
    Level level = *baked.level;
    giveIds(level);
    NavSet set;
    set.world = level.exportOptions.world;
    set.pixels = level.pixelsFor(set.world.axes);
    set.levelHash = levelHash(level);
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
                                  report.routes[i]->smooth, report.routes[i]->curve});
    }
    for (const Marker& marker : level.markers)
        set.markers.push_back({navObjectOf(marker), marker.kind, level.spotOf(marker.place), marker.offset()});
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
                                  level.spotOf(placeOf(check.to, markers))});
    return set;
}

} // namespace cairn
