#include "editor/headless/import/BuildLevel.h"

#include "editor/headless/import/AreaShapes.h"
#include "editor/headless/import/MappingNames.h"
#include "editor/headless/import/SceneLevel.h"
#include "editor/headless/import/SourcePixels.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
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
    std::set<std::string> clues;
    for (const WallClue& clue : source.clues)
        clues.insert(lowerCase(clue.name));
    for (const auto& [name, isWall] : mapping.options.walls)
        if (!clues.contains(lowerCase(name)))
            notes.push_back("the walls name " + excerpt(name) + ", but nothing in the source is called that");
}

void noteWalls(const Source& source, std::vector<std::string>& notes) {
    constexpr std::size_t mostNames = 20;
    for (const bool areWalls : {true, false}) {
        std::string names;
        std::size_t count = 0;
        for (const WallClue& clue : source.clues)
            if (clue.isWall == areWalls && ++count <= mostNames)
                names += (count > 1 ? ", " : "") + clue.what + " " + excerpt(clue.name);
        if (count > mostNames) names += " and " + std::to_string(count - mostNames) + " more";
        if (count > 0) notes.push_back((areWalls ? "Taken as walls: " : "Not taken as walls: ") + names + ".");
    }
}

struct Effect {
    bool present = false;
    LayerMask layer = 0;
    std::optional<int> height;
};

void standBarriers(std::vector<Span>& ground, const std::vector<bool>& isOpen, const Source& source,
                   const std::vector<Effect>& effects) {
    const CellRect bounds = source.grid.bounds();
    const auto opens = [&](Cell cell) { return bounds.contains(cell) && isOpen[bounds.indexOf(cell)]; };
    for (const SourceBarrier& barrier : source.barriers) {
        const LayerMask layer = effects[barrier.value].layer;
        if (layer == 0 || !opens(barrier.cell) || !opens(source.grid.neighbour(barrier.cell, barrier.side))) continue;
        Barriers& barriers = ground[bounds.indexOf(barrier.cell)].barriers;
        barriers = barriers.with({barrier.side, layerKey(std::countr_zero(layer)), barrier.oneWay});
    }
}

void buildPlanes(Level& level, const LoadedSource& source, const Mapping& mapping, const Progress& progress) {
    std::vector<Effect> effects(1);
    for (const SourceValue& value : source.values) {
        const ValueRule& rule = mapping.ruleFor(value);
        const Layer* layer = findNamed(level.layers, rule.layer);
        effects.push_back(rule.empty ? Effect{} : Effect{true, layer ? layerMask(layer->key) : 0, rule.height});
    }

    const TerrainTable terrain(level, level.agents.front());
    const std::size_t cells = source.grid.bounds().area();
    std::vector<Span> ground(cells);
    std::vector<bool> isPresent(cells), isOpen(cells);
    for (std::size_t index = 0; index < cells; ++index) {
        if (index % maxGridSide == 0) report(progress, index, cells);
        Span span = groundSpan(source.heights.empty() ? 0 : source.heights[index]);
        bool present = false;
        for (const auto& plane : source.planes) {
            const Effect& effect = effects[plane[index]];
            present = present || effect.present;
            span.layers |= effect.layer;
            if (effect.height) span.top = clampedHeight(*effect.height);
        }
        ground[index] = span;
        isPresent[index] = present;
        isOpen[index] = present && !terrain.of(span.layers).blocked;
    }
    standBarriers(ground, isOpen, source, effects);
    ColumnMapBuilder builder(source.grid.width, source.grid.height);
    for (std::size_t index = 0; index < cells; ++index)
        builder.append(ColumnView(&ground[index], isPresent[index] ? 1 : 0));
    level.columns = builder.finish();
}

std::string allOrNothingAlarm(const LoadedSource& source, const Level& level) {
    const TerrainTable terrain(level, level.agents.front());
    bool anyOpen = false, anyBlocked = false;
    for (const auto& chunk : level.columns.chunks()) {
        if (anyOpen && anyBlocked) break;
        anyBlocked = anyBlocked || chunk->hasBarriers;
        for (const Span& span : chunk->spans)
            (terrain.of(span.layers).blocked ? anyBlocked : anyOpen) = true;
    }
    if (!anyOpen)
        return "everything is blocked: nothing is left to stand on; use a mapping to say which tiles are open";
    const bool marksWalls = source.kind == FileKind::Tiled || source.kind == FileKind::Ldtk;
    return anyBlocked || !marksWalls ? ""
                                     : "nothing is blocked: no walls were found; say which names or tiles are walls";
}

} // namespace

std::string wallAlarm(const LoadedSource& source, const Level& level) {
    constexpr std::size_t mostDoubts = 5;
    std::string alarm = allOrNothingAlarm(source, level);
    std::size_t count = 0;
    for (const WallDoubt& doubt : source.doubts) {
        const Layer* layer = findNamed(level.layers, doubt.layer);
        if (layer && layer->blocked == doubt.isBlocked && ++count <= mostDoubts)
            alarm += (alarm.empty() ? "the walls are in doubt: " : "; ") + doubt.text;
    }
    return count > mostDoubts ? alarm + "; and " + std::to_string(count - mostDoubts) + " more" : alarm;
}

Level buildLevel(const LoadedSource& source, const Mapping& written, std::vector<std::string>& notes,
                 const Progress& progress) {
    std::vector<std::string> nameNotes;
    const Mapping mapping = withNamesMatched(written, source, nameNotes);
    Level level(source.grid);
    addMappedLayers(level, source, mapping);
    (source.scene ? buildScene : buildPlanes)(level, source, mapping, progress);
    level.routes = source.routes;
    level.markers = placedMarkers(source);
    level.kinds = source.kinds;
    level.properties = source.properties;

    if (std::string alarm = wallAlarm(source, level); !alarm.empty()) notes.push_back(std::move(alarm));
    noteWalls(source, notes);
    notes.insert(notes.end(), source.notes.begin(), source.notes.end());
    level.areas = groundedAreas(source, level, notes);
    notes.insert(notes.end(), nameNotes.begin(), nameNotes.end());
    noteIdleRules(source, mapping, notes);
    takeSightFromProperties(level);
    giveIds(level);
    return level;
}

} // namespace cairn
