#include "editor/headless/import/grids/LdtkWalls.h"

#include "editor/headless/import/grids/Raster.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/Text.h"

#include <bit>

namespace cairn {
namespace {

struct LdtkTileNames {
    std::vector<std::string> tags;
    std::string data;
};

std::map<int, LdtkTileNames> ldtkTileNames(const std::optional<JsonField>& tileset) {
    std::map<int, LdtkTileNames> tiles;
    if (!tileset) return tiles;
    for (const JsonField& tag : tileset->list("enumTags"))
        for (const JsonField& id : tag.list("tileIds"))
            tiles[id.whole(-1, ldtkLargest)].tags.push_back(tag.require("enumValueId").text());
    for (const JsonField& entry : tileset->list("customData"))
        entry.read("data", tiles[entry.require("tileId").whole(-1, ldtkLargest)].data);
    return tiles;
}

} // namespace

void LdtkWalls::Verdict::hear(std::optional<bool> says, const std::string& name) {
    if (!says || isWall == true) return;
    isWall = says;
    reason = name;
}

LdtkWalls::LdtkWalls(WallNames& names, Source& source, SourceKeys& keys, int cellSize)
    : names_(names), source_(source), keys_(keys), cellSize_(cellSize) {}

bool LdtkWalls::soundsLikeWall(const std::string& name) {
    return sounds_.ofName("name", name) == true;
}

LdtkJudgement LdtkWalls::judge(const LdtkLayer& layer, int value, const std::map<int, LdtkValue>& defined) {
    const LdtkValue own = defined.contains(value) ? defined.at(value) : LdtkValue();
    const bool layerIsWall = names_.ofName("layer", layer.name) == true;
    // Where a layer calls some of its values walls, the other named ones are something else.
    const bool singlesOutWalls = soundsLikeWall(layer.name) && std::ranges::any_of(defined, [&](const auto& other) {
                                     return soundsLikeWall(other.second.label) || soundsLikeWall(other.second.group);
                                 });
    const bool byLayer = layerIsWall && (own.label.empty() || (!singlesOutWalls && !isPassedThrough(own.label)));
    const bool isLow = isHazard(own.label) && !soundsLikeWall(own.label);
    const std::optional<bool> byGroup = names_.ofName("group", own.group);
    bool blocks = byGroup.value_or(byLayer || (layerIsWall && isLow));
    const std::string name = own.label.empty() ? layer.name + " " + std::to_string(value) : own.label;
    // A name made from the layer's sounds like it, so it must not overrule what was chosen for the layer.
    if (!own.label.empty() || names_.isChosen(name) || sounds_.ofName("name", name).value_or(blocks) == blocks)
        blocks = names_.ofName(blocks ? layer.name + " value" : "value", name, blocks) == true;
    // Water says nothing of how the level marks its walls.
    if (blocks && !isLow) {
        hasIntGridWalls_ = true;
        guessedWalls_ = guessedWalls_ || byLayer || soundsLikeWall(name) || soundsLikeWall(own.group);
    }
    const bool isExplained = byGroup || names_.isAboutWalls(name) || isPassedThrough(name) || isFloor(layer, own);
    return {blocks, blocks && isLow, !blocks && layerIsWall && !isExplained};
}

bool LdtkWalls::isFloor(const LdtkLayer& layer, const LdtkValue& value) {
    const auto namesFloor = [&](const std::string& name) {
        return sounds_.ofFlag(name, false) == true ||
               std::ranges::any_of(wordsOfName(name),
                                   [](const std::string& word) { return word == "floor" || word == "floors"; });
    };
    return namesFloor(value.label.empty() ? layer.name : value.label) || namesFloor(value.group);
}

bool LdtkWalls::blocksOutsideFloor(bool actorsAreOnFloor) {
    const bool blocks = names_.ofName("rule", ldtkOutsideRule, actorsAreOnFloor && !guessedWalls_) == true;
    hasIntGridWalls_ = hasIntGridWalls_ || blocks;
    return blocks;
}

/// Custom data is free text. This reads `solid`, `solid = true`, `type: wall` and the same as JSON.
void LdtkWalls::hearTileData(Verdict& verdict, const std::string& data) {
    constexpr std::size_t longestName = 40;
    for (const std::string_view entry : splitWords(data, "\r\n,;{}[]")) {
        std::vector<std::string> parts;
        for (const std::string_view piece : splitWords(entry, ":=\"'"))
            if (!trimmed(piece).empty()) parts.emplace_back(trimmed(piece));
        if (parts.empty() || parts.size() > 2 || parts.back().size() > longestName) continue;
        const std::optional<bool> flag = parts.size() == 2 ? flagIn(parts[1]) : std::nullopt;
        const std::string& name = flag ? parts[0] : parts.back();
        if (wordsOfName(name).empty()) continue;
        hearTileName(verdict, name, flag ? names_.ofFlag(name, *flag) : names_.ofName("tile data", name),
                     flag.has_value());
    }
}

void LdtkWalls::hearTileName(Verdict& verdict, const std::string& name, std::optional<bool> says, bool isFlag) {
    const ShutSides shut = sidesShutBy(name, isFlag);
    if (shut.sides == 0)
        verdict.hear(says, name);
    else if (says == true && std::has_single_bit(shut.sides))
        verdict.shutSides.emplace_back(shut, name);
    else if (says == true && std::ranges::count(source_.notes, cornerNote(name)) == 0)
        source_.notes.push_back(cornerNote(name));
}

LdtkWalls::Verdict LdtkWalls::verdictOnTile(const std::vector<std::string>& tags, const std::string& data) {
    Verdict verdict;
    for (const std::string& tag : tags)
        hearTileName(verdict, tag, names_.ofName("tile tag", tag), false);
    hearTileData(verdict, data);
    return verdict;
}

bool LdtkWalls::addTiles(const LdtkLayer& layer, const std::optional<JsonField>& tileset) {
    const std::map<int, LdtkTileNames> named = ldtkTileNames(tileset);
    // An IntGrid layer's values speak for it, and an auto-layer such as "Wall_tops" only dresses them.
    const bool isDressing = layer.type == "AutoLayer" && hasIntGridWalls_ && soundsLikeWall(layer.name);
    const bool nameCounts = layer.type != "IntGrid" && (!isDressing || names_.isChosen(layer.name));
    if (named.empty() && !nameCounts) return false;
    std::map<int, Verdict> verdicts;
    for (const char* key : {"autoLayerTiles", "gridTiles"})
        for (const JsonField& tile : layer.field.list(key)) {
            int id = -1, flips = 0;
            tile.read("t", id, -1, ldtkLargest);
            const auto [entry, isNew] = verdicts.try_emplace(id);
            Verdict& verdict = entry->second;
            if (isNew) {
                const bool layerIsWall = nameCounts && names_.ofName("layer", layer.name) == true;
                if (named.contains(id)) verdict = verdictOnTile(named.at(id).tags, named.at(id).data);
                verdict.cause = verdict.isWall ? WallCause{verdict.reason, WallCause::By::Mark}
                                               : WallCause{layer.name, WallCause::By::Layer};
                if (!verdict.isWall && verdict.shutSides.empty()) verdict.hear(layerIsWall, "tiles");
            }
            if (verdict.isWall != true && verdict.shutSides.empty()) continue;
            const Point corner = ldtkPair(tile.require("px")) + layer.offset;
            const QRectF box(corner.x, corner.y, layer.cellSize, layer.cellSize);
            if (verdict.isWall == true) lay(layer, footprint(box), valueFor(layer, verdict.reason, verdict.cause));
            tile.read("f", flips, 0, 3);
            for (const auto& [shut, name] : verdict.shutSides) {
                const Cell side = source_.grid.neighbour({}, std::countr_zero(shut.sides));
                shutSide(box, {(flips & 1) != 0 ? -side.x : side.x, (flips & 2) != 0 ? -side.y : side.y}, shut.bothWays,
                         valueFor(layer, name));
            }
        }
    return laid_.contains(layer.name);
}

bool LdtkWalls::addEntity(const LdtkLayer& layer, const LdtkEntity& entity) {
    Verdict byField, byName, byTag, byLayer;
    for (const auto& [name, value] : entity.fields)
        if (const bool* flag = std::get_if<bool>(&value)) byField.hear(names_.ofFlag(name, *flag), name);
    for (const std::string& tag : entity.tags)
        byTag.hear(names_.ofName("entity tag", tag), tag);
    byLayer.hear(names_.ofName("layer", layer.name), entity.kind);
    const std::optional<bool> inherited = byTag.isWall ? byTag.isWall : byLayer.isWall;
    byName.hear(names_.ofName(inherited == true ? layer.name + " entity" : "entity", entity.kind, inherited),
                entity.kind);
    if (byField.isWall.value_or(byName.isWall == true)) {
        if (++shapes_ > maxWallShapes) layer.field.fail("there are more than a million solid entities");
        const WallCause cause{byField.isWall ? byField.reason : entity.kind, WallCause::By::Drawing};
        lay(layer, footprint(entity.box, entity.isEllipse), valueFor(layer, entity.kind, cause));
        return true;
    }
    return false;
}

void LdtkWalls::addNotes() {
    if (missed_ > 0)
        source_.notes.push_back("Left out " + counted(missed_, "wall") +
                                " off the level, or too small to cover a cell's centre or lie between two.");
}

LdtkWalls::LaidLayer& LdtkWalls::laid(const LdtkLayer& layer) {
    if (const auto found = laid_.find(layer.name); found != laid_.end()) return found->second;
    if ((source_.planes.size() + 1) * source_.grid.bounds().area() > ldtkMostCells)
        layer.field.fail("there are too many layers of this size");
    const std::string terrain = unusedName(source_.layers, layer.name.empty() ? "Walls" : layer.name);
    keys_.add(sourceGroupNoun, layer.name, layer.key);
    keys_.add(Layer::noun, terrain, layer.key);
    return laid_.emplace(layer.name, LaidLayer{WallPlane(source_), terrain}).first->second;
}

std::uint32_t LdtkWalls::valueFor(const LdtkLayer& layer, const std::string& reason, const WallCause& cause) {
    LaidLayer& own = laid(layer);
    std::uint32_t& value = own.values[reason];
    if (value == 0)
        value = addTerrainValue(source_,
                                {.id = layer.name + "/" + reason, .label = reason, .group = layer.name, .cause = cause},
                                {.name = own.terrain, .blocked = true}, false);
    return value;
}

WallFootprint LdtkWalls::footprint(const QRectF& pixels, bool isEllipse) const {
    const QRectF box(pixels.topLeft() / cellSize_ - QPointF(0.5, 0.5), pixels.size() / cellSize_);
    const WallShape shape = isEllipse ? WallShape::ellipse(box) : WallShape{QPolygonF(box)};
    return footprintOf(shape, source_.grid, source_.grid.bounds());
}

void LdtkWalls::lay(const LdtkLayer& layer, const WallFootprint& shape, std::uint32_t value) {
    if (shape.covered.empty() && shape.cut.empty()) ++missed_;
    laid(layer).plane.add(shape, value);
}

void LdtkWalls::shutSide(const QRectF& tile, Cell outwards, bool bothWays, std::uint32_t value) {
    int inwards = 0;
    while (source_.grid.neighbour(outwards, inwards) != Cell())
        ++inwards;
    for (const auto& [first, length] : footprint(tile).covered)
        for (int x = first.x; x < first.x + length; ++x) {
            const Cell from{x + outwards.x, first.y + outwards.y};
            if (!tile.contains(QPointF(from.x + 0.5, from.y + 0.5) * cellSize_))
                source_.barriers.push_back({from, inwards, value, !bothWays});
        }
}

} // namespace cairn
