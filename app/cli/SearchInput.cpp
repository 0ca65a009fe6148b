#include "app/cli/SearchInput.h"

#include "app/cli/Command.h"
#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/Text.h"

namespace cairn::cli {

SearchInput::SearchInput(const std::string& file, const std::string& agent,
                         const std::vector<std::string>& closedLayers) {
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
        tables_ = set.tablesOf(agent_);
    } else {
        level_ = readLevel(file);
        findNames(level_->agents, &Agent::name, level_->layers);
    }
}

NavGraphPtr SearchInput::graph() const {
    return graph_ ? graph_ : bake(*level_, level_->agents[agent_]);
}

} // namespace cairn::cli
