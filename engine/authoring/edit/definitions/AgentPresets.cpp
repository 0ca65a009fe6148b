#include "engine/authoring/edit/definitions/AgentPresets.h"

#include "engine/authoring/level/Identity.h"

namespace cairn {

Agent presetAgent(const Level& level, AgentPreset preset) {
    Agent agent{unusedName(level.agents, std::string(agentPresetNames[static_cast<std::size_t>(preset)]))};
    Mobility& body = agent.mobility;
    switch (preset) {
    case AgentPreset::Infantry: body.leap = 1; break;
    case AgentPreset::Vehicle: body = {.jump = 0, .drop = 1, .stepCost = 5, .turnCost = 15}; break;
    case AgentPreset::Large:
        body = {.height = 3, .jump = 0, .drop = 2};
        if (level.grid.isHex())
            body.radius = 1;
        else
            body.size = 2;
        break;
    case AgentPreset::Flier:
        body = {.height = 1, .jump = 1000, .drop = 1000, .jumpCost = 0, .dropCost = 0, .leap = maxLeap, .leapCost = 0};
        for (const Layer& layer : level.layers)
            if (!layer.solid() && (layer.blocked || layer.penalty != 0)) agent.layers[layer.name] = 0;
        break;
    }
    return agent;
}

} // namespace cairn
