#include "editor/headless/import/tiled/Art.h"
#include "editor/headless/import/tiled/Floor.h"
#include "editor/headless/import/tiled/LayerData.h"
#include "editor/headless/import/tiled/Objects.h"
#include "engine/runtime/support/Text.h"

#include <climits>
#include <unordered_set>

namespace cairn {
namespace tiled {
namespace {

constexpr std::size_t mostValues = 200'000;
constexpr int thumbnailSide = 64;

/// Without flags, in rising order.
std::vector<std::uint32_t> gidsIn(const std::vector<std::uint32_t>& plane, const Element& layer, std::size_t room) {
    std::unordered_set<std::uint32_t> seen;
    std::uint32_t last = 0;
    for (const std::uint32_t raw : plane) {
        if (raw != last && (raw & gidMask) != 0) seen.insert(raw & gidMask);
        if (seen.size() > room) layer.fail("the layers use more than " + counted(mostValues, "different tile"));
        last = raw;
    }
    std::vector<std::uint32_t> gids(seen.begin(), seen.end());
    std::ranges::sort(gids);
    return gids;
}

QImage thumbnail(const QImage& image) {
    if (std::max(image.width(), image.height()) <= thumbnailSide) return image;
    return image.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// Replaces a plane's gids with values, which it adds to the source. If some are marked as open, it gives the numbers
/// of those that say nothing.
std::vector<std::uint32_t> nameTiles(std::vector<std::uint32_t>& plane, const MapLayer& layer, const Tilesets& tilesets,
                                     Meanings& meanings, TilePictures* pictures, Source& source) {
    std::unordered_map<std::uint32_t, std::uint32_t> numbers{{0, 0}};
    std::vector<std::uint32_t> unmarked;
    bool anyMarked = false;
    for (const std::uint32_t gid :
         gidsIn(plane, *layer.element, mostValues - std::min(mostValues, source.values.size()))) {
        const Tile tile = tilesets.find(gid);
        if (tile.set->name.empty()) addNote(source, "The layer " + excerpt(layer.name) + " has tiles of no tileset.");
        const Meaning meaning = meanings.ofTile(tile, layer.meaning);
        numbers[gid] = meanings.addTileValue(tile, layer.name, layer.meaning, meaning);
        anyMarked = anyMarked || meaning.isMarkedOpen;
        if (!meaning.wall) unmarked.push_back(numbers[gid]);
        if (pictures) source.values.back().picture = thumbnail(pictures->of(gid).image);
    }
    for (std::uint32_t& cell : plane)
        cell = numbers[cell & gidMask];
    if (!anyMarked) unmarked.clear();
    return unmarked;
}

/// The last plane is that of the shapes. Where there is no tile, there is nothing for them to block.
void keepShapesOnTiles(Source& source) {
    const std::span tiles(source.planes.data(), source.planes.size() - 1);
    for (std::size_t index = 0; std::uint32_t & shape : source.planes.back()) {
        if (shape != 0 && std::ranges::all_of(tiles, [index](const auto& plane) { return plane[index] == 0; }))
            shape = 0;
        ++index;
    }
}

/// A terrain that is named after a layer goes by that layer, as in "layer 3 (blocked)".
void keyLayers(const std::vector<MapLayer>& layers, const Source& source, SourceKeys& keys) {
    // Object layers may share a name, and so a group. The oldest then stands for it, in any order.
    std::map<std::string_view, const Element*> byName;
    const auto age = [](const Element* layer) { return parseInt(layer->text("id")).value_or(INT_MAX); };
    for (const MapLayer& layer : layers)
        if (const Element*& oldest = byName[layer.name]; !oldest || age(layer.element) < age(oldest))
            oldest = layer.element;
    for (const SourceValue& value : source.values) {
        const auto layer = byName.find(value.group);
        if (layer == byName.end()) continue;
        keys.add(sourceGroupNoun, value.group, layer->second->sourceKey("layer"));
        const std::string key = keys.of(sourceGroupNoun, value.group), &terrain = value.rule.layer;
        const bool isOfClass = !value.label.empty() && !value.id.starts_with(value.group + "/shapes");
        if (!key.empty() && !isOfClass && terrain.starts_with(value.group))
            keys.add(Layer::noun, terrain, key + terrain.substr(value.group.size()));
    }
}

void noteHoles(Source& source) {
    std::size_t holes = 0;
    for (std::size_t index = 0; index < source.grid.bounds().area(); ++index)
        holes += std::ranges::all_of(source.planes, [index](const auto& plane) { return plane[index] == 0; }) ? 1 : 0;
    if (holes > 0) addNote(source, "There is no tile, and so no ground, in " + counted(holes, "cell") + ".");
}

void noteSideView(const std::vector<MapLayer>& layers, Source& source) {
    std::vector<std::string> names;
    for (const auto& property : source.properties)
        names.push_back(property.first);
    for (const MapLayer& layer : layers)
        names.push_back(layer.name);
    for (const WallClue& clue : source.clues)
        if (clue.what.starts_with("class")) names.push_back(clue.name);
    for (const std::string& name : names)
        for (const std::string& word : wordsOfName(name))
            if (word == "gravity" || word.starts_with("platform")) {
                addNote(source, "The name " + excerpt(name) +
                                    " suggests a game seen from the side, but Cairn reads a map as seen from above.");
                return;
            }
}

} // namespace
} // namespace tiled

Source readTiled(const SourceRequest& request) {
    using namespace tiled;
    report(request.progress, 0, 1);
    const Element map = parseDocument(std::string(request.bytes), pathText(request.file), "map");
    if (!map.has("orientation") && !map.has("tilewidth")) map.fail("this is no Tiled map: it has no \"orientation\"");
    const TiledProjection projection(map);

    Source source;
    Meanings meanings(request, source);
    std::vector<MapLayer> layers = flattenLayers(map, meanings, source);
    const QPointF gridOffset = takeGridOffset(layers);
    const std::vector<MapLayer> tileLayers =
        readPlanes(map, layers, projection, source, stage(request.progress, 0.2, 0.4));
    References references(source);
    const Tilesets tilesets(map, references);
    source.toPixels = projection.gridToScreen(source.grid, source.origin);
    Walls walls(projection, meanings, source);

    TilePictures pictures(tilesets, source);
    if (request.wantsPictures)
        drawArt(map, tileLayers, projection, pictures, source, stage(request.progress, 0.4, 0.8));
    std::vector<std::uint32_t> unmarkedGround;
    for (std::size_t i = 0; i < tileLayers.size(); ++i) {
        report(stage(request.progress, 0.8, 1), i, tileLayers.size());
        walls.addTiles(source.planes[i], tileLayers[i], tilesets);
        auto unmarked = nameTiles(source.planes[i], tileLayers[i], tilesets, meanings,
                                  request.wantsPictures ? &pictures : nullptr, source);
        if (i == 0) unmarkedGround = std::move(unmarked);
    }
    SourceKeys keys(source);
    WallEvidence evidence;
    for (const MapLayer& layer : layers)
        if (layer.hasParallax()) evidence.parallaxLayers.emplace(layer.name, layer.meaning.cause.name);
    readObjects({layers, projection, tilesets, references, meanings, walls, keys, evidence}, source);
    source.properties = meanings.classes().propertiesOf(map);
    resolveSourceReferences(source);
    blockUnmarkedTiles(unmarkedGround, meanings.names(), source);
    keyLayers(layers, source, keys);
    if (holdsOnlyWalls(tileLayers, source)) {
        addFloor(map, projection, source);
        addNote(source, "The map holds nothing but walls, so the rest of it is floor.");
    } else if (source.planes.size() > tileLayers.size()) {
        keepShapesOnTiles(source);
    }
    doubtWalls(source, meanings.names(), evidence);
    *source.toPixels *= QTransform::fromTranslate(gridOffset.x(), gridOffset.y());
    for (QPointF& pixel : source.markerPixels)
        pixel += gridOffset;
    source.diamondInset = projection.diamondInset();
    source.hexSlope = projection.hexSlope();
    if (!projection.isStaggered() && !source.planes.empty()) noteHoles(source);
    noteSideView(layers, source);
    if (request.wantsPictures) colourLayers(source);
    std::ranges::stable_partition(source.layers, [](const Layer& layer) { return !layer.blocked; });

    if (source.planes.empty()) source.notes.emplace_back("The map has no tiles, so every column is empty.");
    return source;
}

} // namespace cairn
