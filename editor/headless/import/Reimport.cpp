#include "editor/headless/import/Reimport.h"

#include "editor/headless/import/Recognition.h"
#include "editor/headless/import/SourcePixels.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/objects/AreaEdits.h"
#include "engine/authoring/edit/pieces/PlacedObjects.h"
#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/Pairing.h"
#include "engine/authoring/merge/SourceMerge.h"
#include "engine/authoring/project/SharedItems.h"
#include "engine/runtime/support/JsonDocument.h"
#include "engine/runtime/support/Text.h"

#include <QtEndian>

#include <cairn/Types.h>

namespace cairn {
namespace {

/// "X,Y,DATA": the source's own origin, which moves as an infinite map grows, and the level deflated.
std::string packBase(const Level& base, Cell origin) {
    return std::to_string(origin.x) + "," + std::to_string(origin.y) + "," +
           qCompress(QByteArray::fromStdString(levelText(base)), 1).toBase64().toStdString();
}

Cell packedOrigin(const SourceRecord& record) {
    const auto parts = splitWords(std::string_view(record.base).substr(0, 32), ",");
    constexpr int farthest = 1 << 28;
    const auto part = [&](std::size_t index) {
        return index < parts.size() ? std::clamp(parseInt(parts[index]).value_or(0), -farthest, farthest) : 0;
    };
    return {part(0), part(1)};
}

Level unpackBase(const SourceRecord& record) {
    constexpr quint32 largest = 1U << 30;
    const QByteArray packed =
        QByteArray::fromBase64(QByteArray::fromStdString(record.base.substr(record.base.rfind(',') + 1)));
    const QByteArray text =
        packed.size() > 4 && qFromBigEndian<quint32>(packed.data()) < largest ? qUncompress(packed) : QByteArray();
    if (text.isEmpty())
        throw FileError(record.file, "", "the level's record of its last import is damaged; import it as a new level");
    return parseLevel({text.data(), static_cast<std::size_t>(text.size())}, "the level's record of its last import");
}

/// `given` is what the source gave, and `base` the same under the level's ids.
void remember(Level& level, const LoadedSource& source, Mapping mapping, const Level& given, const Level& base,
              Cell placement) {
    // What followed from a scene's size and shape must not change as it grows.
    if (SourceOptions& options = mapping.options; source.scene)
        std::tie(options.cell, options.heightUnit, options.metre, options.up) =
            std::tie(source.grid.cellSize, source.grid.heightUnit, source.scene->metre, source.scene->up);
    // In the form that reading a level gives, so that saving and loading changes nothing.
    level.source = SourceRecord{.file = genericPathText(source.file),
                                .mapping = parseJson(mappingText(mapping), "mapping").dump(),
                                .base = packBase(base, source.origin),
                                .digest = source.digest,
                                .origin = placement,
                                .unknown = level.source ? level.source->unknown : UnknownKeys(),
                                .pixels = pixelsOf(source),
                                .aliases = aliasesBetween(given, base),
                                .groups = groupsOf(source),
                                .keyed = true};
}

Level keyedLevel(const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                 const Progress& progress) {
    Level level = buildLevel(source, mapping, notes, progress);
    giveSourceIds(level, source);
    return level;
}

Level underKeysOf(Level level, const Level& other) {
    std::vector<Layer> known = other.layers;
    adoptLayerKeys(level, known);
    return level;
}

/// Whether nothing lies on the level but what its last import put there.
bool isAsImported(const Level& level, const Level& base) {
    bool same = sameSize(level, base) && underKeysOf(base, level).columns == level.columns;
    forEachObjectList([&](const auto& items, const auto& was) { same = same && items == was; }, level, base);
    return same;
}

/// Where the cell (0, 0) of the last import lies in the new one.
Cell shiftOfSource(const Level& level, const Level& base, Level fresh, const LoadedSource& source) {
    const Cell before = packedOrigin(*level.source), known{before.x - source.origin.x, before.y - source.origin.y};
    if (source.isEndless) return known;
    recognise(fresh, base, *level.source, source, known);
    if (const auto margins = marginsBetween(underKeysOf(base, fresh), fresh)) return {margins->left, margins->top};
    if (isAsImported(level, base)) return known;
    const auto sizeText = [](const Grid& grid) {
        return std::to_string(grid.width) + " x " + std::to_string(grid.height);
    };
    throw WhereDidItGrow(pathText(source.file) + ": it was " + sizeText(base.grid) + " cells and is now " +
                             sizeText(fresh.grid) + ", and nothing shows at which sides",
                         {fresh.grid.width - base.grid.width, fresh.grid.height - base.grid.height});
}

MergeReport mergeSource(Level& level, const LoadedSource& source, const Mapping& mapping,
                        std::vector<std::string>& notes, const Progress& progress, std::optional<Cell> shift) {
    const SourceRecord record = level.source.value();
    Level base = unpackBase(record);
    Level given = keyedLevel(source, mapping, notes, stage(progress, 0, 0.4));
    // A table or a picture has no order of layers, but for the one in which its values turn up.
    if (source.planes.size() == 1)
        std::ranges::stable_sort(given.layers, {}, [&](const Layer& layer) {
            return std::pair(layer.blocked,
                             std::ranges::find(base.layers, layer.name, &Layer::name) - base.layers.begin());
        });
    const std::string fileName = pathText(source.file);
    if (given.grid.shiftsRows() != level.grid.shiftsRows() || given.grid.shiftsColumns() != level.grid.shiftsColumns())
        throw FileError(fileName, "",
                        "its grid is now " + std::string(nameIn(shapeNames, given.grid.shape)) +
                            ", unlike the level's; import it as a new level");
    if (given.grid.cellSize != base.grid.cellSize || given.grid.heightUnit != base.grid.heightUnit)
        throw FileError(fileName, "", "the level has another cell size or height unit; import it as a new level");
    if (source.scene && given.exportOptions.world.axes != base.exportOptions.world.axes)
        throw FileError(fileName, "", "the level has another up axis; import it as a new level");
    giveIds(level);
    if (!record.keyed) recogniseLayersByKey(base, level);
    const Cell at = shift ? *shift : shiftOfSource(level, base, given, source);
    report(progress, 3, 5);
    Level fresh = given;
    recognise(fresh, base, record, source, at);
    pairNewDefinitions(base, level, fresh);
    tellNewObjectsApart(base, level, fresh);

    Level theirs = fresh;
    if (!record.keyed && record.digest == source.digest && mapping == rememberedMapping(level))
        leaveOutRemovedLayers(theirs, base, level, source);
    MergeReport merged;
    try {
        merged = bringInSource(level, std::move(base), std::move(theirs), at);
    } catch (const std::invalid_argument& error) {
        throw FileError(fileName, "", error.what());
    }
    if (placesInSets(level) > mostPlacesInSets) throw FileError(fileName, "", tooManyPlacesText());
    report(progress, 4, 5);
    remember(level, source, mapping, given, fresh, level.source->origin);
    return merged;
}

} // namespace

Level importLevel(const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                  const Progress& progress) {
    const Level given = keyedLevel(source, mapping, notes, progress);
    Level level = given, nothing;
    nothing.agents.clear();
    recognise(level, nothing, {.file = {}, .keyed = true}, source, {});
    remember(level, source, mapping, given, Level(level), {});
    return level;
}

Mapping rememberedMapping(const Level& level) {
    Mapping mapping = parseMapping(level.source.value().mapping, "the level's mapping");
    // A scene that was imported before there was a choice.
    if (mapping.options.cell && !mapping.options.up) mapping.options.up = UpAxis::Y;
    return mapping;
}

Cell placementOf(const Level& level, const Source& source) {
    const SourceRecord& record = level.source.value();
    const Cell before = packedOrigin(record);
    return {record.origin.x + source.origin.x - before.x, record.origin.y + source.origin.y - before.y};
}

bool cameFrom(const Level& level, const std::filesystem::path& file, const std::string& part) {
    std::error_code error;
    return level.source && equivalent(pathFromUtf8(level.source->file), file, error) &&
           (part.empty() || rememberedMapping(level).options.level == part);
}

MergeReport reimportLevel(Level& level, const LoadedSource& source, const Mapping& mapping,
                          std::vector<std::string>& notes, const Progress& progress, std::optional<Cell> shift) {
    Mapping followed = mapping;
    followRenamedGroups(followed, level.source.value().groups, source);
    std::optional<LoadedSource> again; // the names of the walls decide how it is read
    if (followed.options != mapping.options) again = loadSource(source.file, followed.options);
    Level merged = level;
    MergeReport result = mergeSource(merged, again ? *again : source, followed, notes, progress, shift);
    level = std::move(merged);
    return result;
}

void importOnto(Level& level, const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                const Progress& progress) {
    if (source.scene)
        throw FileError(pathText(source.file), "", "a 3D scene cannot be laid over a level; import it as a new one");
    Level fresh = buildLevel(source, mapping, notes, stage(progress, 0, 0.5));
    if (fresh.grid.bounds() != level.grid.bounds())
        notes.emplace_back("the source's size is not the level's, so they are lined up at the top left");
    LayerMapping becomes{};
    for (const Layer& layer : fresh.layers) {
        if (!findNamed(level.layers, layer.name) && !insertLayer(level, layer, fresh))
            throw FileError(pathText(source.file), "", "with its new layers the level would have more than 52");
        becomes[layerBit(layer.key)] = layerMask(findNamed(level.layers, layer.name)->key);
    }
    remapLayers(fresh, becomes);
    const bool movesGround = !source.heights.empty() || fresh.columns.heightRange() != std::pair(0, 0);
    const auto lay = [&](Cell cell, Column& column) {
        const ColumnView over = fresh.columns.at(cell);
        if (over.empty()) return;
        if (column.empty()) column.push_back(over.front());
        column.front().layers |= over.front().layers;
        over.front().barriers.forEach(
            [&](Barrier barrier) { column.front().barriers = column.front().barriers.with(barrier); });
        if (movesGround) setSurfaceHeight(column, 0, over.front().top);
    };
    level.columns.edit(CellSet(level.grid.bounds()), lay, stage(progress, 0.5, 1));
    for (const Kind& kind : fresh.kinds)
        if (!findNamed(level.kinds, kind.name)) level.kinds.push_back(withFreeId(level.kinds, kind));
    changeIds(
        fresh, [](const ObjectKey& /*key*/) { return freshId(); }, level.kinds);
    putObjects(level, std::move(fresh));
    if (placesInSets(level) > mostPlacesInSets) throw FileError(pathText(source.file), "", tooManyPlacesText());
}

} // namespace cairn
