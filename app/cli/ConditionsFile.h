#pragma once

#include "app/cli/Command.h"
#include "engine/runtime/graph/Conditions.h"

namespace cairn::cli {

/// Declares `--conditions FILE`.
void addConditionsFlag(CLI::App& command, std::string& file);
/// Null for an empty name. Throws `FileError`.
ConditionsPtr readConditions(const std::string& file, const NavGraph& graph);

} // namespace cairn::cli
