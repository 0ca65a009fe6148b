#include "app/cli/SearchInput.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/api/Access.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/ReadFile.h"

#include <CLI/CLI.hpp>

namespace cairn::cli {

void QueryFlags::declare(CLI::App& command) {
    command.add_option("LEVEL", level, "The level, or a .cairnnav")->required();
    command.add_option("--agent", agent, "Who asks; by default the first agent")->type_name("NAME");
    command.add_option("--block", blocked, "Close a layer, like a door; may be repeated")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    command.add_option("--conditions", conditions, "JSON with the closed places, halts and extra costs of this query")
        ->type_name("FILE");
    command.add_flag("--json", json, "Print JSON, one line for each query");
}

Place QueryFlags::placeOn(const Navigation& navigation, const std::string& flag, const std::string& text) const {
    const Place place = placeFromFlag(flag, text);
    if (const std::string why = whyOffTheMap(navigation.width(), navigation.height(), place.cell()); !why.empty())
        throw UsageError(level + ": " + flag + ": " + why);
    return place;
}

Situation QueryFlags::situationIn(const Navigation& navigation) const {
    if (conditions.empty()) return {blocked};
    return {blocked, QueryConditions::fromText(navigation, readText(pathFromUtf8(conditions)), conditions)};
}

void declareHeading(CLI::App& command, std::optional<double>& heading) {
    command.add_option("--heading", heading, "The way that an agent with a turnCost faces, clockwise from +x")
        ->type_name("DEGREES");
}

void checkHeading(std::optional<double> heading) {
    if (heading && !std::isfinite(*heading)) throw UsageError("--heading: expected a number of degrees");
}

SearchInput::SearchInput(const QueryFlags& flags) : file_(flags.level) {
    const auto findNames = [&](const auto& agents, auto nameOf, const auto& layers) {
        if (!flags.agent.empty()) agent_ = indexNamed(agents, nameOf, "agent", flags.agent, file_);
        const auto layerName = [](const auto& layer) { return layer.name; };
        for (const std::string& name : flags.blocked)
            indexNamed(layers, layerName, "layer", name, file_);
    };
    if (isNavBinary(pathFromUtf8(file_))) {
        const NavSet set = loadNavBinary(pathFromUtf8(file_));
        findNames(set.graphs, &NavGraph::agent, set.layers());
        graph_ = set.graphs[agent_];
        world_ = set.world;
        pixels_ = set.pixels;
    } else {
        level_ = readLevel(file_);
        findNames(level_->agents, &Agent::name, level_->layers);
    }
}

void SearchInput::placeInWorld(const FrameFlags& flags) {
    if (!level_ && flags.any())
        throw UsageError(file_ + ": a .cairnnav keeps the axes, scale and origin that it was exported with");
    if (!level_) return;
    Level level = *level_;
    flags.applyTo(level);
    world_ = level.exportOptions.world;
    if (const std::string why = whyNotTheseAxes(level, world_.axes); !why.empty()) throw UsageError(file_ + ": " + why);
    pixels_ = level.pixelsFor(world_.axes);
}

Navigation SearchInput::navigation() const {
    const NavGraphPtr graph = graph_ ? graph_ : bake(*level_, level_->agents[agent_]);
    return detail::Access::navigationOver(graph, world_, pixels_);
}

} // namespace cairn::cli
