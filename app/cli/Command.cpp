#include "app/cli/Command.h"

#include "editor/import/OpenLevel.h"
#include "editor/import/QueryFile.h"
#include "engine/io/Text.h"

namespace cairn::cli {
namespace {

template <class Item>
const Item& itemNamed(const std::vector<Item>& items, const std::string& noun, const std::string& name,
                      const std::string& file) {
    if (const Item* item = findNamed(items, name)) return *item;
    std::string known;
    for (const Item& item : items)
        known += (known.empty() ? "; it has " : ", ") + jsonString(item.name);
    throw UsageError(file + ": there is no " + noun + " named " + excerpt(name) + known);
}

} // namespace

LevelPtr readLevel(const std::string& file) {
    return std::make_shared<const Level>(openLevel(pathFromUtf8(file)).level);
}

const Agent& agentNamed(const Level& level, const std::string& name, const std::string& file) {
    return name.empty() ? level.agents.front() : itemNamed(level.agents, "agent", name, file);
}

LayerMask layersNamed(const Level& level, const std::vector<std::string>& names, const std::string& file) {
    LayerMask mask = 0;
    for (const std::string& name : names)
        mask |= layerMask(itemNamed(level.layers, "layer", name, file).key);
    return mask;
}

Place placeFromFlag(const std::string& flag, const std::string& text) {
    if (const auto place = parsePlace(text)) return *place;
    throw UsageError(flag + ": expected X,Y or X,Y,Z in whole numbers, but found " + excerpt(text));
}

void refuseToOverwrite(const std::string& input, const std::string& output) {
    std::error_code ignored;
    if (std::filesystem::equivalent(pathFromUtf8(input), pathFromUtf8(output), ignored))
        throw UsageError(output + ": this is the file being read; choose another name for the output");
}

} // namespace cairn::cli
