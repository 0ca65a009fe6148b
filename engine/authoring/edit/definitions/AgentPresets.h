#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

enum class AgentPreset : std::uint8_t { Infantry, Vehicle, Large, Flier };
inline constexpr std::array<std::string_view, 4> agentPresetNames{"infantry", "vehicle", "large", "flier"};

/// A new agent that suits the level's grid and layers, with a free name.
Agent presetAgent(const Level& level, AgentPreset preset);

} // namespace cairn
