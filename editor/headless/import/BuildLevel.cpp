#include "editor/headless/import/BuildLevel.h"

#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/level/TerrainTable.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <set>

namespace cairn {
namespace {

void addMappedLayers(Level& level, const LoadedSource& source, const Mapping& mapping) {
    std::set<std::string> used, suggested;
    for (const SourceValue& value : source.values) {
        suggested.insert(value.rule.layer);
        if (const ValueRule& rule = mapping.ruleFor(value); !rule.empty && !rule.layer.empty()) used.insert(rule.layer);
    }
    if (used.size() > maxLayers)
        throw FileError(pathText(source.file), "",
                        "it would need " + counted(used.size(), "terrain layer") + ", but a level has at most 52; " +
                            "give it a mapping that joins some (--write-mapping makes one to edit)");
    std::vector<Layer> layers;
    std::size_t spare = maxLayers - used.size();
    const auto take = [&](const std::string& name) {
        // A layer that the source defines and has not painted yet is kept too, while there is room.
        if (findNamed(layers, name) || (!used.contains(name) && (suggested.contains(name) || spare == 0))) return;
        spare -= used.contains(name) ? 0 : 1;
        layers.push_back(mapping.layerNamed(source, name));
    };
    for (const Layer& layer : source.layers)
        take(layer.name);
    for (const Layer& layer : mapping.layers)
        if (used.contains(layer.name)) take(layer.name);
    for (const std::string& name : used)
        take(name);
    // Or the art above a wall would open it again.
    std::ranges::stable_sort(layers, {}, &Layer::blocked);
    for (Layer& layer : layers) {
        Layer& added = *addLayer(level, layer.name);
        layer.key = added.key;
        added = layer;
    }
}

void noteIdleRules(const Source& source, const Mapping& mapping, std::vector<std::string>& notes) {
    std::set<std::string_view> known;
    for (const SourceValue& value : source.values)
        known.insert({value.id, value.group});
    for (const auto& [id, rule] : mapping.values)
        if (!known.contains(id))
            notes.push_back("the mapping names " + excerpt(id) + ", which the source does not hold");
}

} // namespace

Level buildLevel(const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                 const Progress& progress) {
    struct Effect {
        bool present = false;
        LayerMask layer = 0;
        std::optional<int> height;
    };
    Level level(source.grid);
    addMappedLayers(level, source, mapping);
    std::vector<Effect> effects(1);
    for (const SourceValue& value : source.values) {
        const ValueRule& rule = mapping.ruleFor(value);
        const Layer* layer = findNamed(level.layers, rule.layer);
        effects.push_back(rule.empty ? Effect{} : Effect{true, layer ? layerMask(layer->key) : 0, rule.height});
    }

    const TerrainTable terrain(level, level.agents.front());
    bool anyFooting = false;
    ColumnMapBuilder builder(source.grid.width, source.grid.height);
    source.grid.bounds().forEach([&](Cell cell) {
        if (cell.x == 0) report(progress, cell.y, source.grid.height);
        const std::size_t index = source.grid.bounds().indexOf(cell);
        Span ground = groundSpan(source.heights.empty() ? 0 : source.heights[index]);
        bool present = false;
        for (const auto& plane : source.planes) {
            const Effect& effect = effects[plane[index]];
            present = present || effect.present;
            ground.layers |= effect.layer;
            if (effect.height) ground.top = clampedHeight(*effect.height);
        }
        anyFooting = anyFooting || (present && !terrain.of(ground.layers).blocked);
        builder.append(ColumnView(&ground, present ? 1 : 0));
    });
    level.columns = builder.finish();
    level.routes = source.routes;
    level.markers = source.markers;

    notes.insert(notes.end(), source.notes.begin(), source.notes.end());
    noteIdleRules(source, mapping, notes);
    if (!anyFooting) notes.emplace_back("nothing is left to stand on; use a mapping to say which tiles are open");
    giveIds(level);
    return level;
}

} // namespace cairn
