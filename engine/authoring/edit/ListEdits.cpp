#include "engine/authoring/edit/ListEdits.h"

#include "engine/authoring/edit/PrefabEdits.h"

#include <utility>

namespace cairn {
namespace {

/// A list of agents loses the name, and anything that is for one agent passes to the first.
void dropAgentName(Level& level, const std::string& name) {
    forEachValue<std::vector<std::string>>(level, [&](std::vector<std::string>& names, const FieldInfo& info) {
        if (info.role == Role::AgentName) std::erase(names, name);
    });
    forEachText(level, Role::AgentName, [&](std::string& agent) {
        if (agent == name) agent = level.agents.front().name;
    });
}

} // namespace

Layer* addLayer(Level& level, const std::string& name) {
    std::string candidates = name;
    for (int bit = 0; bit < maxLayers; ++bit)
        candidates += layerKey(bit);
    const auto key =
        std::ranges::find_if(candidates, [&](char c) { return layerBit(c) >= 0 && !level.terrainOf(layerMask(c)); });
    if (key == candidates.end()) return nullptr;
    return &level.layers.emplace_back(Layer{*key, unusedName(level.layers, name)});
}

void renameLayerReferences(Level& level, const std::string& old, const std::string& name) {
    if (old == name) return;
    for (Agent& agent : level.agents)
        if (const auto own = agent.layers.extract(old); own && !name.empty()) agent.layers[name] = own.mapped();
    forEachText(level, Role::LayerName, [&](std::string& layer) {
        if (layer == old) layer = name;
    });
    forEachValue<std::vector<std::string>>(level, [](std::vector<std::string>& names, const FieldInfo& info) {
        if (info.role == Role::LayerName) std::erase(names, "");
    });
}

void removeLayer(Level& level, std::size_t index) {
    const LayerMask mask = layerMask(level.layers[index].key);
    const ChunkLayout layout = level.grid.chunks();
    CellSet painted;
    for (int chunk = 0; chunk < layout.count(); ++chunk)
        if ((level.columns.chunks()[chunk]->layersUsed & mask) != 0) painted.unite(CellSet(layout.cellsOf(chunk)));
    LayerMapping kept;
    for (int bit = 0; bit < maxLayers; ++bit)
        kept[bit] = (LayerMask{1} << bit) & ~mask;
    level.columns.edit(painted, [&](Cell /*cell*/, Column& column) {
        for (Span& span : column)
            span.remap(kept);
    });
    renameLayerReferences(level, level.layers[index].name, {});
    level.layers.erase(level.layers.begin() + static_cast<std::ptrdiff_t>(index));
}

bool renameLayer(Level& level, std::size_t index, const std::string& name) {
    const std::string old = level.layers[index].name;
    if (!renameItem(level.layers, index, name)) return false;
    renameLayerReferences(level, old, name);
    renameInMasters(level, &Level::layers, renameLayer, old, name);
    return true;
}

bool removeAgent(Level& level, std::size_t index) {
    if (level.agents.size() == 1) return false;
    const std::string old = level.agents[index].name;
    std::erase_if(level.intended, [&](const Intended& mark) { return mark.agent == old; });
    level.agents.erase(level.agents.begin() + static_cast<std::ptrdiff_t>(index));
    if (std::ranges::none_of(level.agents, &Agent::exported)) level.agents.front().exported = true;
    dropAgentName(level, old);
    return true;
}

bool renameAgent(Level& level, std::size_t index, const std::string& name) {
    const std::string old = level.agents[index].name;
    if (!renameItem(level.agents, index, name)) return false;
    renameInMasters(level, &Level::agents, renameAgent, old, name);
    const auto follow = [&](std::string& agent) {
        if (agent == old) agent = name;
    };
    forEachText(level, Role::AgentName, follow);
    for (Intended& mark : level.intended)
        follow(mark.agent);
    return true;
}

void carryIntentions(Level& level, const std::string& old, const std::string& name) {
    if (std::ranges::count(level.intended, old, &Intended::subject) == 0) return;
    // A mark does not say what sort of object it is about, so it also stays while one of another sort has the old name.
    bool stays = false;
    forEachObjectList([&](const auto& items) { stays = stays || findNamed(items, old); }, level);
    for (Intended mark : std::exchange(level.intended, {})) {
        if (mark.subject == old && stays) level.intended.push_back(mark);
        if (mark.subject == old) mark.subject = name;
        level.intended.push_back(std::move(mark));
    }
}

Level starterLevel(const Grid& grid) {
    Level level(grid, {groundSpan(0, layerMask('g'))});
    level.layers = {{.key = 'g', .name = "grass", .penalty = 5, .color = "#86b565"},
                    {.key = 'm', .name = "mud", .penalty = 40, .color = "#8a6b4a"},
                    {.key = 'r', .name = "road", .color = "#dbc9a0"},
                    {.key = 'w', .name = "water", .blocked = true, .color = "#4f97cc", .low = true},
                    {.key = 'b', .name = "bridge", .blur = false, .color = "#bf8a52"},
                    {.key = 'x', .name = "wall", .blocked = true, .color = "#4b4f5a"}};
    level.blur.radius = 1;
    return level;
}

} // namespace cairn
