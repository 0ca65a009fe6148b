#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "engine/authoring/export/LevelHash.h"
#include "engine/authoring/level/LevelCounts.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

/// What a level and its export both know.
struct Summary {
    Grid grid;
    LevelCounts counts;
    std::vector<Layer> layers;
    std::vector<Agent> agents;
    std::size_t routes = 0;
    std::size_t markers = 0;
    std::size_t links = 0;
    std::size_t checks = 0;
    WorldFrame world;
    std::string levelHash;
};

Summary summaryOf(const Level& level) {
    return {level.grid,         countLevel(level),   level.layers,
            level.agents,       level.routes.size(), level.markers.size(),
            level.links.size(), level.checks.size(), level.exportOptions.world,
            levelHash(level)};
}

Summary summaryOf(const NavSet& set) {
    Summary summary{set.grid(),
                    countLevel(*set.graphs.front()),
                    {},
                    {},
                    set.routes.size(),
                    set.markers.size(),
                    set.links.size(),
                    set.checkCount,
                    set.world,
                    set.levelHash};
    for (std::size_t i = 0; i < set.terrain.size(); ++i)
        summary.layers.push_back(
            {set.layers()[i].key, set.layers()[i].name, set.terrain[i].penalty, set.terrain[i].blocked});
    for (const NavGraphPtr& graph : set.graphs)
        summary.agents.push_back({graph->agent(), graph->mobility()});
    return summary;
}

void printInfoJson(const Summary& level) {
    JsonWriter out = jsonOutput();
    out.beginObject().member("shape", nameIn(shapeNames, level.grid.shape));
    out.member("width", level.grid.width).member("height", level.grid.height);
    out.member("columns", level.counts.columns)
        .member("surfaces", level.counts.surfaces)
        .member("routes", level.routes);
    out.list("layers", level.layers, [&](const Layer& layer) {
        out.beginObject().member("name", layer.name).member("surfaces", level.counts.carrying(layer)).end();
    });
    out.list("agents", level.agents, [&](const Agent& agent) { out.value(agent.name); });
    out.member("markers", level.markers).member("links", level.links).member("checks", level.checks);
    out.member("barriers", level.counts.barriers);
    out.member("axes", nameIn(axesNames, level.world.axes)).member("scale", level.world.scale);
    out.key("origin")
        .beginArray()
        .value(level.world.origin.x)
        .value(level.world.origin.y)
        .value(level.world.origin.z)
        .end();
    out.member("levelHash", level.levelHash);
    out.end();
}

std::string newerRulesText(const Mobility& body) {
    return (body.size > 1 ? ", size " + std::to_string(body.size) : "") +
           (body.leap > 0 ? ", leap " + std::to_string(body.leap) : "") +
           (body.turnCost > 0 ? ", turn cost " + numberText(body.turnCost) : "");
}

void printInfo(const Summary& level) {
    const LevelCounts& counts = level.counts;
    std::cout << nameIn(shapeNames, level.grid.shape) << ", " << level.grid.width << " x " << level.grid.height << '\n'
              << counted(counts.columns, "column") << ", " << counted(counts.surfaces, "surface") << ", heights "
              << counts.lowest << " to " << counts.highest
              << (counts.barriers > 0 ? ", " + counted(counts.barriers, "barrier") : "") << '\n'
              << counted(level.routes, "route") << ", " << counted(level.markers, "marker") << ", "
              << counted(level.links, "link") << ", " << counted(level.checks, "check") << '\n';
    for (const Layer& layer : level.layers)
        std::cout << "layer " << printable(layer.name) << ": "
                  << (layer.blocked ? "blocked" : "penalty " + numberText(layer.penalty)) << ", on "
                  << counted(counts.carrying(layer), "surface")
                  << (counts.barriersOf(layer) > 0 ? " and " + counted(counts.barriersOf(layer), "side") : "") << '\n';
    for (const Agent& agent : level.agents)
        std::cout << "agent " << printable(agent.name) << ": height " << agent.mobility.height << ", step "
                  << agent.mobility.step << ", jump " << agent.mobility.jump << ", drop " << agent.mobility.drop
                  << ", radius " << agent.mobility.radius << newerRulesText(agent.mobility)
                  << (agent.exported ? "\n" : ", not exported\n");
    const WorldPoint& origin = level.world.origin;
    std::cout << "world: " << nameIn(axesNames, level.world.axes) << " axes, scale " << numberText(level.world.scale)
              << ", origin (" << numberText(origin.x) << ", " << numberText(origin.y) << ", " << numberText(origin.z)
              << ")\n"
              << "level hash " << printable(level.levelHash) << '\n';
}

} // namespace

Action infoCommand(CLI::App& command) {
    struct InfoFlags {
        std::string level;
        bool json = false;
    };
    const auto flags = std::make_shared<InfoFlags>();
    command.add_option("LEVEL", flags->level, "The level, or a .cairnnav")->required();
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] {
        const std::filesystem::path file = pathFromUtf8(flags->level);
        (flags->json ? printInfoJson : printInfo)(isNavBinary(file) ? summaryOf(loadNavBinary(file))
                                                                    : summaryOf(*readLevel(flags->level)));
        return Yes;
    };
}

} // namespace cairn::cli
