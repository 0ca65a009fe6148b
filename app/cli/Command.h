#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/smoothing/Smoothing.h"
#include "engine/runtime/support/JsonWriter.h"
#include "engine/runtime/support/Text.h"

#include <filesystem>
#include <stdexcept>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace cairn::cli {

enum ExitStatus : std::uint8_t { Yes = 0, No = 1, BadInput = 2 };

/// A mistake in the flags that only shows once the files are read.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using Action = std::function<ExitStatus()>;

// Each declares its command's flags, and returns what to run once they are parsed.
Action importCommand(CLI::App& command);
Action generateCommand(CLI::App& command);
Action resizeCommand(CLI::App& command);
Action reimportCommand(CLI::App& command);
Action infoCommand(CLI::App& command);
Action pathCommand(CLI::App& command);
Action rangeCommand(CLI::App& command);
Action fieldCommand(CLI::App& command);
Action sightCommand(CLI::App& command);
Action simulateCommand(CLI::App& command);
Action travelCommand(CLI::App& command);
Action checkCommand(CLI::App& command);
Action renderCommand(CLI::App& command);
Action exportCommand(CLI::App& command);
Action syncCommand(CLI::App& command);
Action updateCommand(CLI::App& command);
Action benchCommand(CLI::App& command);
Action mergeCommand(CLI::App& command);
Action diffCommand(CLI::App& command);
Action gitSetupCommand(CLI::App& command);

LevelPtr readLevel(const std::string& file);
/// An empty name is the first agent's. Throws `UsageError`, which lists the names that there are.
const Agent& agentNamed(const Level& level, const std::string& name, const std::string& file);
/// The position of the item with this name. Throws like `agentNamed`.
template <class Items, class NameOf>
std::size_t indexNamed(const Items& items, NameOf nameOf, std::string_view noun, const std::string& name,
                       const std::string& file) {
    std::vector<std::string> names;
    for (const auto& item : items)
        if (names.emplace_back(std::invoke(nameOf, item)) == name) return names.size() - 1;
    throw UsageError(file + ": " + noSuchName(noun, name, names));
}
/// Throws `UsageError`, which names the flag.
Place placeFromFlag(const std::string& flag, const std::string& text);
/// Throws `UsageError` if writing `output` would destroy `input`.
void refuseToOverwrite(const std::string& input, const std::string& output);

} // namespace cairn::cli
