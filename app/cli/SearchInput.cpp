#include "app/cli/SearchInput.h"

#include "app/cli/Command.h"
#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/Text.h"

namespace cairn::cli {

SearchInput::SearchInput(const std::string& file, const std::string& agent,
                         const std::vector<std::string>& closedLayers)
    : file_(file) {
    const auto findNames = [&](const auto& agents, auto nameOf, const auto& layers) {
        if (!agent.empty()) agent_ = indexNamed(agents, nameOf, "agent", agent, file);
        for (const std::string& name : closedLayers)
            closed_ |= layerMask(layers[indexNamed(
                                            layers, [](const auto& layer) { return layer.name; }, "layer", name, file)]
                                     .key);
    };
    if (isNavBinary(pathFromUtf8(file))) {
        const NavSet set = loadNavBinary(pathFromUtf8(file));
        findNames(set.graphs, &NavGraph::agent, set.layers());
        graph_ = set.graphs[agent_];
        storedWorld_ = set.mapping();
        tables_ = set.tablesOf(agent_);
    } else {
        level_ = readLevel(file);
        findNames(level_->agents, &Agent::name, level_->layers);
    }
}

NavGraphPtr SearchInput::graph() const {
    return graph_ ? graph_ : bake(*level_, level_->agents[agent_]);
}

WorldMapping SearchInput::world(const FrameFlags& flags) const {
    if (storedWorld_ && flags.any())
        throw UsageError(file_ + ": a .cairnnav keeps the axes, scale and origin that it was exported with");
    if (storedWorld_) return *storedWorld_;
    Level level = *level_;
    flags.applyTo(level);
    if (const std::string why = whyNotTheseAxes(level, level.exportOptions.world.axes); !why.empty())
        throw UsageError(file_ + ": " + why);
    return level.world();
}

} // namespace cairn::cli
