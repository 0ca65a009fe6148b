#include "editor/headless/import/Reimport.h"

#include "editor/headless/import/SourcePixels.h"
#include "engine/authoring/edit/AreaEdits.h"
#include "engine/authoring/edit/ColumnEdits.h"
#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/edit/ObjectEdits.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/RouteEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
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

void remember(Level& level, const LoadedSource& source, const Mapping& mapping, const Level& base, Cell placement) {
    // In the form that reading a level gives, so that saving and loading changes nothing.
    level.source = SourceRecord{genericPathText(source.file),
                                parseJson(mappingText(mapping), "mapping").dump(),
                                packBase(base, source.origin),
                                source.digest,
                                placement,
                                level.source ? level.source->unknown : UnknownKeys(),
                                pixelsOf(source)};
}

/// Gives `fresh` the level's keys, and the level the layers that are new. One that the designer removed stays away.
void adoptLayers(Level& level, const Level& base, Level& fresh, const std::string& fileName) {
    LayerMapping renamed{};
    std::vector<Layer> kept;
    for (Layer layer : fresh.layers) {
        const int bit = layerBit(layer.key);
        const Layer* before = findNamed(base.layers, layer.name);
        auto own = before ? std::ranges::find(level.layers, before->key, &Layer::key)
                          : std::ranges::find(level.layers, layer.name, &Layer::name);
        if (own == level.layers.end() && !before) {
            if (!addLayer(level, layer.name))
                throw FileError(fileName, "", "with its new layers the level would have more than 52");
            layer.key = level.layers.back().key;
            level.layers.pop_back();
            own = level.layers.insert(
                layer.blocked ? level.layers.end() : std::ranges::find(level.layers, true, &Layer::blocked), layer);
        }
        if (own == level.layers.end()) continue;
        if (before && own->penalty == before->penalty) own->penalty = layer.penalty;
        if (before && own->blocked == before->blocked && own->blocked != layer.blocked) {
            own->blocked = layer.blocked;
            // Or the art above a new wall would open it again, and that above a former wall would not.
            const auto place = layer.blocked ? level.layers.end()
                                             : std::ranges::find(level.layers.begin(), own, true, &Layer::blocked);
            if (layer.blocked) {
                own = std::rotate(own, own + 1, place);
            } else {
                std::rotate(place, own, own + 1);
                own = place;
            }
        }
        layer.key = own->key;
        if (std::ranges::count(kept, layer.key, &Layer::key) == 0) kept.push_back(layer);
        renamed[bit] = layerMask(layer.key);
    }
    fresh.layers = kept;
    fresh.columns.edit(CellSet(fresh.grid.bounds()), [&](Cell /*cell*/, Column& column) {
        for (Span& span : column)
            span.remap(renamed);
    });
}

void updateColumn(Column& column, ColumnView before, ColumnView after) {
    if (std::ranges::equal(before, after)) return;
    if (std::ranges::equal(column, before)) {
        column.assign(after.begin(), after.end());
        return;
    }
    if (column.empty()) return;
    const Span old = before.empty() ? Span{} : before.front(),
               now = after.empty() ? Span{bedrock, old.top} : after.front();
    // The art lies under a bridge and over a tunnel, so it is on whichever floor has it.
    int floor = static_cast<int>(column.size()) - 1;
    while (floor > 0 && (column[floor].layers & old.layers) == 0)
        --floor;
    column[floor].layers = (column[floor].layers & ~(old.layers & ~now.layers)) | (now.layers & ~old.layers);
    Barriers& barriers = column[floor].barriers;
    const auto has = [](Barriers set, Barrier barrier) { return set.with(barrier) == set; };
    barriers = barriers.changed([&](Barrier own) {
        return has(old.barriers, own) && !has(now.barriers, own) ? std::nullopt : std::optional(own);
    });
    now.barriers.forEach([&](Barrier added) {
        if (!has(old.barriers, added)) barriers = barriers.with(added);
    });
    if (column[floor].top == old.top) setSurfaceHeight(column, floor, now.top);
}

/// Takes the source's new value unless the designer has changed the old one.
template <class Value>
void follow(Value& mine, const Value& old, const Value& now) {
    if (mine == old) mine = now;
}

void followProperties(Properties& mine, const Properties& old, const Properties& now) {
    for (const auto& [name, value] : old) {
        const auto own = mine.find(name);
        if (own == mine.end() || own->second != value) continue;
        if (const auto fresh = now.find(name); fresh == now.end())
            mine.erase(own);
        else
            own->second = fresh->second;
    }
    for (const auto& property : now)
        if (!old.contains(property.first)) mine.insert(property);
}

void followItem(Route& mine, const Route& old, const Route& now) {
    if (mine.line.points == old.line.points) replacePoints(mine.line, now.line.points);
}

void followItem(Marker& mine, const Marker& old, const Marker& now) {
    follow(mine.place, old.place, now.place);
    follow(mine.imported, old.imported, now.imported);
    follow(mine.kind, old.kind, now.kind);
    follow(mine.facing, old.facing, now.facing);
}

void followItem(Area& mine, const Area& old, const Area& now) {
    follow(mine.cells, old.cells, now.cells);
    follow(mine.kind, old.kind, now.kind);
}

/// For kinds and their fields. What the designer has made, changed or removed stays so.
template <class Item>
void updateDefinitions(std::vector<Item>& own, const std::vector<Item>& before, const std::vector<Item>& after) {
    const ByIdentity<Item> inBefore(before), inAfter(after);
    std::erase_if(own, [&](const Item& item) {
        return inBefore.like(item) && !inAfter.like(item) && item == *inBefore.like(item);
    });
    for (Item& mine : own) {
        const Item *old = inBefore.like(mine), *now = inAfter.like(mine);
        if (!old || !now) continue;
        follow(mine, *old, *now);
        if constexpr (std::same_as<Item, Kind>) {
            follow(mine.of, old->of, now->of);
            follow(mine.color, old->color, now->color);
            updateDefinitions(mine.fields, old->fields, now->fields);
        }
    }
    for (const Item& added : after)
        if (!inBefore.like(added) && !findNamed(own, added.name)) own.push_back(added);
}

template <class Item>
void updateItems(std::vector<Item>& own, const std::vector<Item>& before, const std::vector<Item>& after,
                 ObjectKeys& gone) {
    const ByIdentity<Item> inBefore(before), inAfter(after);
    for (Item& mine : own) {
        const Item *old = inBefore.like(mine), *now = inAfter.like(mine);
        if (old && !now && mine == *old) gone.insert(keyOf(mine));
        if (!old || !now) continue;
        followItem(mine, *old, *now);
        followProperties(mine.properties, old->properties, now->properties);
    }
    Unused names(own, &Item::name), ids(own, &Item::id);
    for (Item added : after) {
        if (inBefore.like(added)) continue;
        added.id = ids.id(Item::noun, added.name);
        added.name = names.name(added.name);
        own.push_back(std::move(added));
    }
}

void updateThings(Level& level, const Level& before, const Level& after, const std::string& fileName) {
    ObjectKeys gone;
    updateDefinitions(level.kinds, before.kinds, after.kinds);
    updateItems(level.routes, before.routes, after.routes, gone);
    updateItems(level.markers, before.markers, after.markers, gone);
    updateItems(level.areas, before.areas, after.areas, gone);
    removeObjects(level, gone);
    if (placesInSets(level) > mostPlacesInSets) throw FileError(fileName, "", tooManyPlacesText());
}

int emptyRowsAtTop(const Level& level) {
    for (int y = 0; y < level.grid.height; ++y)
        for (int x = 0; x < level.grid.width; ++x)
            if (!level.columns.at({x, y}).empty()) return y;
    return level.grid.height;
}

/// A table has no origin of its own. Blank rows that are new at its top, or that an earlier release skipped, must not
/// push it out from under the designer's work.
int rowsAddedAbove(const Level& base, const Level& fresh) {
    return std::max(0, std::min(emptyRowsAtTop(fresh) - emptyRowsAtTop(base), fresh.grid.height - base.grid.height));
}

Level shiftedThings(const Level& level, Cell by) {
    Level things;
    things.routes = level.routes;
    things.markers = level.markers;
    things.areas = level.areas;
    things.kinds = level.kinds;
    shiftPlaces(things, by);
    return things;
}

} // namespace

Level importLevel(const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                  const Progress& progress) {
    Level level = buildLevel(source, mapping, notes, progress);
    remember(level, source, mapping, Level(level), {});
    return level;
}

Mapping rememberedMapping(const Level& level) {
    return parseMapping(level.source.value().mapping, "the level's mapping");
}

Cell placementOf(const Level& level, const Source& source) {
    const SourceRecord& record = level.source.value();
    const Cell before = packedOrigin(record);
    return {record.origin.x + source.origin.x - before.x, record.origin.y + source.origin.y - before.y};
}

void reimportLevel(Level& level, const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                   const Progress& progress) {
    const Level base = unpackBase(level.source.value());
    Level fresh = buildLevel(source, mapping, notes, stage(progress, 0, 0.4));
    const std::string fileName = pathText(source.file);
    if (fresh.grid.shiftsRows() != level.grid.shiftsRows() || fresh.grid.shiftsColumns() != level.grid.shiftsColumns())
        throw FileError(fileName, "",
                        "its grid is now " + std::string(nameIn(shapeNames, fresh.grid.shape)) +
                            ", unlike the level's; import it as a new level");

    // The level grows where the source has grown past it, and a crop made in Cairn stays.
    const int above = source.kind == FileKind::Csv ? rowsAddedAbove(base, fresh) : 0;
    const auto placement = [&] {
        const Cell cell = placementOf(level, source);
        return Cell{cell.x, cell.y - above};
    };
    const Cell was = level.source->origin, at = placement();
    const auto growth = [](int now, int before, int edge) { return now > before ? std::max(0, now - edge) : 0; };
    const Margins margins{.left = growth(-at.x, -was.x, 0),
                          .top = growth(-at.y, -was.y, 0),
                          .right = growth(at.x + fresh.grid.width, was.x + base.grid.width, level.grid.width),
                          .bottom = growth(at.y + fresh.grid.height, was.y + base.grid.height, level.grid.height)};
    try {
        if (margins.left + margins.top + margins.right + margins.bottom > 0) resizeLevel(level, margins);
    } catch (const std::invalid_argument& error) {
        throw FileError(fileName, "", error.what());
    }
    const Cell old = level.source->origin, now = placement();

    adoptLayers(level, base, fresh, fileName);
    const auto update = [&](Cell cell, Column& column) {
        updateColumn(column, base.columns.at({cell.x - old.x, cell.y - old.y}),
                     fresh.columns.at({cell.x - now.x, cell.y - now.y}));
    };
    level.columns.edit(CellSet(level.grid.bounds()), update, stage(progress, 0.5, 1));
    updateThings(level, shiftedThings(base, old), shiftedThings(fresh, now), fileName);
    remember(level, source, mapping, fresh, now);
}

void importOnto(Level& level, const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                const Progress& progress) {
    Level fresh = buildLevel(source, mapping, notes, stage(progress, 0, 0.5));
    if (fresh.grid.bounds() != level.grid.bounds())
        notes.emplace_back("the source's size is not the level's, so they are lined up at the top left");
    adoptLayers(level, Level(), fresh, pathText(source.file));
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
    updateThings(level, Level(), fresh, pathText(source.file));
}

} // namespace cairn
