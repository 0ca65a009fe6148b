#include "app/cli/Command.h"

#include "editor/headless/import/OpenLevel.h"
#include "editor/headless/import/queries/QueryFile.h"
#include "engine/runtime/support/Text.h"

namespace cairn::cli {

LevelPtr readLevel(const std::string& file) {
    return std::make_shared<const Level>(openLevel(pathFromUtf8(file)).level);
}

const Agent& agentNamed(const Level& level, const std::string& name, const std::string& file) {
    return level.agents[name.empty() ? 0 : indexNamed(level.agents, &Agent::name, "agent", name, file)];
}

Place placeFromFlag(const std::string& flag, const std::string& text) {
    if (const auto place = parsePlace(text)) return *place;
    throw UsageError(flag + ": expected a cell, as X,Y or X,Y,Z in whole numbers, but found " + excerpt(text));
}

void refuseToOverwrite(const std::string& input, const std::string& output) {
    std::error_code ignored;
    if (std::filesystem::equivalent(pathFromUtf8(input), pathFromUtf8(output), ignored))
        throw UsageError(output + ": this is the file being read; choose another name for the output");
}

} // namespace cairn::cli
