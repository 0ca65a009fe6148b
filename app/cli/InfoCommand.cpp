#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "engine/io/Text.h"
#include "engine/level/LevelCounts.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

void printInfoJson(const Level& level, const LevelCounts& counts) {
    JsonWriter out = jsonOutput();
    out.beginObject().member("shape", nameIn(shapeNames, level.grid.shape));
    out.member("width", level.grid.width).member("height", level.grid.height);
    out.member("columns", counts.columns).member("surfaces", counts.surfaces).member("routes", level.routes.size());
    out.list("layers", level.layers, [&](const Layer& layer) {
        out.beginObject().member("name", layer.name).member("surfaces", counts.carrying(layer)).end();
    });
    out.list("agents", level.agents, [&](const Agent& agent) { out.value(agent.name); });
    out.member("markers", level.markers.size()).member("links", level.links.size());
    out.member("checks", level.checks.size()).end();
}

void printInfo(const Level& level, const LevelCounts& counts) {
    const auto [lowest, highest] = level.columns.heightRange();
    std::cout << nameIn(shapeNames, level.grid.shape) << ", " << level.grid.width << " x " << level.grid.height << '\n'
              << counted(counts.columns, "column") << ", " << counted(counts.surfaces, "surface") << ", heights "
              << lowest << " to " << highest << '\n'
              << counted(level.routes.size(), "route") << ", " << counted(level.markers.size(), "marker") << ", "
              << counted(level.links.size(), "link") << ", " << counted(level.checks.size(), "check") << '\n';
    for (const Layer& layer : level.layers)
        std::cout << "layer " << printable(layer.name) << ": "
                  << (layer.blocked ? "blocked" : "penalty " + numberText(layer.penalty)) << ", on "
                  << counted(counts.carrying(layer), "surface") << '\n';
    for (const Agent& agent : level.agents)
        std::cout << "agent " << printable(agent.name) << ": height " << agent.mobility.height << ", step "
                  << agent.mobility.step << ", jump " << agent.mobility.jump << ", drop " << agent.mobility.drop
                  << ", radius " << agent.mobility.radius << '\n';
}

} // namespace

Action infoCommand(CLI::App& command) {
    struct InfoFlags {
        std::string level;
        bool json = false;
    };
    const auto flags = std::make_shared<InfoFlags>();
    command.add_option("LEVEL", flags->level, "The level")->required();
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] {
        const LevelPtr level = readLevel(flags->level);
        (flags->json ? printInfoJson : printInfo)(*level, countLevel(*level));
        return Yes;
    };
}

} // namespace cairn::cli
