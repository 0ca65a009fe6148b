#include "engine/authoring/edit/definitions/ListEdits.h"

#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/levelfile/RowText.h"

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

void remapColumnText(std::string& text, const LayerMapping& becomes) {
    Column column;
    try {
        parseColumn(text, ~LayerMask{0}, column);
    } catch (const RowError&) {
        return; // taking that side says so
    }
    for (Span& span : column)
        span.remap(becomes);
    text.clear();
    appendColumnText(text, column);
}

} // namespace

Layer* addLayer(Level& level, const std::string& name) {
    std::string candidates = name;
    for (int bit = 0; bit < maxLayers; ++bit)
        candidates += layerKey(bit);
    const auto key =
        std::ranges::find_if(candidates, [&](char c) { return layerBit(c) >= 0 && !level.terrainOf(layerMask(c)); });
    if (key == candidates.end()) return nullptr;
    Layer layer{*key, unusedName(level.layers, name)};
    layer.id = Unused(level.layers, &Layer::id).id(Layer::noun, layer.name);
    return &level.layers.emplace_back(std::move(layer));
}

void remapLayers(Level& level, const LayerMapping& becomes) {
    LayerMask moving = 0;
    for (int bit = 0; bit < maxLayers; ++bit)
        if (becomes[bit] != LayerMask{1} << bit) moving |= LayerMask{1} << bit;
    const ChunkLayout layout = level.grid.chunks();
    CellSet painted;
    for (int chunk = 0; chunk < layout.count(); ++chunk)
        if ((level.columns.chunks()[chunk]->layersUsed & moving) != 0) painted.unite(CellSet(layout.cellsOf(chunk)));
    level.columns.edit(painted, [&](Cell /*cell*/, Column& column) {
        for (Span& span : column)
            span.remap(becomes);
    });
    for (Conflict& conflict : level.conflicts) {
        remapColumnText(conflict.theirs, becomes);
        for (CellRun& run : conflict.cells)
            remapColumnText(run.column, becomes);
    }
}

void removeLayer(Level& level, std::size_t index) {
    const Layer layer = level.layers[index];
    LayerMapping kept;
    for (int bit = 0; bit < maxLayers; ++bit)
        kept[bit] = (LayerMask{1} << bit) & ~layerMask(layer.key);
    remapLayers(level, kept);
    for (Agent& agent : level.agents)
        agent.layers.erase(layer.name);
    forEachValue<std::vector<std::string>>(level, [&](std::vector<std::string>& names, const FieldInfo& info) {
        if (info.role == Role::LayerName) std::erase(names, layer.name);
    });
    forEachText(level, Role::LayerName, [&](std::string& name) {
        if (name == layer.name) name.clear();
    });
    level.layers.erase(level.layers.begin() + static_cast<std::ptrdiff_t>(index));
    // Or the next layer to get its name would take its place there.
    changeMasters(level, [&](Level& master) {
        if (const Layer* own = findNamed(master.layers, layer.name)) removeLayer(master, own - master.layers.data());
    });
}

bool renameLayer(Level& level, std::size_t index, const std::string& name) {
    return renameDefinition(level, level.layers, index, name);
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
    return renameDefinition(level, level.agents, index, name);
}

void removePrefab(Level& level, const std::string& name) {
    ObjectKeys copies;
    for (const PrefabCopy& copy : level.copies)
        if (copy.prefab == name) copies.insert(keyOf(copy));
    removeObjects(level, copies);
    std::erase_if(level.prefabs, [&](const Prefab& prefab) { return prefab.name == name; });
    keepEarlierMasters(level, {});
}

void carryIntentions(Level& level, const std::string& old, const std::string& name) {
    if (std::ranges::count(level.intended, old, &Intended::subject) == 0) return;
    // A mark does not say what sort of object it is about, so it also stays while one of another sort has the old name.
    bool stays = false;
    forEachObjectList([&](const auto& items) { stays = stays || findNamed(items, old); }, level);
    for (Intended mark : std::exchange(level.intended, {})) {
        if (mark.subject == old && stays) level.intended.push_back(mark);
        if (mark.subject == old) mark.subject = name;
        if (std::ranges::count(level.intended, mark) == 0) level.intended.push_back(std::move(mark));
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
    // Or one that is renamed here would pass for the one that another new level still has under the old name.
    for (Layer& layer : level.layers)
        layer.id = freshId();
    level.agents.front().id = freshId();
    return level;
}

} // namespace cairn
