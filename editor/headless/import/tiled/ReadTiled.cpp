#include "editor/headless/import/tiled/Art.h"
#include "editor/headless/import/tiled/LayerData.h"
#include "engine/runtime/support/Text.h"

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

/// Replaces a plane's gids with values, which it adds to the source.
void nameTiles(std::vector<std::uint32_t>& plane, const MapLayer& layer, const Tilesets& tilesets,
               TilePictures* pictures, Source& source) {
    std::unordered_map<std::uint32_t, std::uint32_t> numbers{{0, 0}};
    for (const std::uint32_t gid : gidsIn(plane, *layer.element, mostValues - source.values.size())) {
        const Tile tile = tilesets.find(gid);
        if (tile.set->name.empty()) addNote(source, "The layer " + excerpt(layer.name) + " has tiles of no tileset.");
        if (std::ranges::any_of(tile.elements,
                                [](const Element* element) { return element->child("objectgroup") != nullptr; }))
            addNote(source, "The collision shapes in the tileset " + excerpt(tile.set->name) + " were left out.");
        SourceValue value = valueOf(tile, layer.name, layer.meaning, source);
        if (pictures) value.picture = thumbnail(pictures->of(gid).image);
        source.values.push_back(std::move(value));
        numbers[gid] = static_cast<std::uint32_t>(source.values.size());
    }
    for (std::uint32_t& cell : plane)
        cell = numbers[cell & gidMask];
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
    const std::vector<MapLayer> layers = flattenLayers(map, source);
    const std::vector<MapLayer> tileLayers =
        readPlanes(map, layers, projection, source, stage(request.progress, 0.2, 0.4));
    References references(source);
    const Tilesets tilesets(map, references);
    readObjects(layers, projection, references, source);

    TilePictures pictures(tilesets, source);
    if (request.wantsPictures)
        drawArt(map, tileLayers, projection, pictures, source, stage(request.progress, 0.4, 0.8));
    for (std::size_t i = 0; i < tileLayers.size(); ++i) {
        report(stage(request.progress, 0.8, 1), i, tileLayers.size());
        nameTiles(source.planes[i], tileLayers[i], tilesets, request.wantsPictures ? &pictures : nullptr, source);
    }
    if (request.wantsPictures) colourLayers(source);
    std::ranges::stable_partition(source.layers, [](const Layer& layer) { return !layer.blocked; });

    if (tileLayers.empty()) source.notes.emplace_back("The map has no tiles, so every column is empty.");
    return source;
}

} // namespace cairn
