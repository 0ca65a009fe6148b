#include "editor/headless/import/tiled/Layers.h"

#include "editor/headless/import/WallDoubts.h"
#include "editor/headless/import/tiled/LayerData.h"
#include "engine/runtime/support/Text.h"

namespace cairn::tiled {
namespace {

constexpr int farthestChunk = 100'000'000;
constexpr std::size_t mostTiles = std::size_t{16} * maxGridSide * maxGridSide;
constexpr const char* tooManyTiles = "the layers hold more tiles than the limit, which is 16 layers of 4096 by 4096";

struct Block {
    CellRect tiles;
    std::vector<std::uint32_t> gids;
    QPointF shift = {}; ///< pixels, from one centre to another

    template <class Visit>
    void forEachTile(const TiledProjection& projection, Visit visit) const {
        tiles.forEach([&](Cell tile) {
            const std::uint32_t gid = gids[tiles.indexOf(tile)];
            if ((gid & gidMask) == 0) return;
            const Cell cell = projection.cellOfTile(tile);
            visit(shift.isNull() ? cell : projection.cellAt(projection.centre(cell) + shift), gid);
        });
    }
};

void flattenInto(std::vector<MapLayer>& layers, const MapLayer& group, Unused& names, Meanings& meanings,
                 Source& source) {
    for (const Element& element : group.element->children) {
        if (element.tag == "imagelayer")
            addNote(source, "The image layer " + excerpt(element.text("name")) + " was left out.");
        if (element.tag != "layer" && element.tag != "objectgroup" && element.tag != "group") continue;
        MapLayer layer = group;
        layer.element = &element;
        layer.name = element.text("name", "layer");
        layer.ofGroups = group.offset;
        layer.offset += QPointF(element.number("offsetx"), element.number("offsety"));
        layer.opacity *= element.flag("visible", true) ? std::clamp(element.number("opacity", 1), 0.0, 1.0) : 0;
        layer.parallax.rx() *= element.number("parallaxx", 1);
        layer.parallax.ry() *= element.number("parallaxy", 1);
        layer.meaning = meanings.ofLayer(element, group.meaning);
        if (element.tag == "layer") layer.name = names.name(layer.name);
        if (element.tag == "group")
            flattenInto(layers, layer, names, meanings, source);
        else if (layer.hasParallax() && !layer.meaning.blocked())
            addNote(source, parallaxNote(layer.name));
        else
            layers.push_back(std::move(layer));
    }
}

CellRect sizeOf(const Element& element, CellRect otherwise) {
    return {0, 0, element.whole("width", otherwise.width(), 1, maxGridSide),
            element.whole("height", otherwise.height(), 1, maxGridSide)};
}

/// Only those that hold a tile.
std::vector<Block> blocksOf(const Element& layer, CellRect declared, std::size_t& decoded) {
    std::vector<Block> blocks;
    const Element* data = layer.child("data");
    if (!data) return blocks;
    const auto add = [&](const Element& holder, CellRect tiles) {
        decoded += tiles.area();
        if (decoded > mostTiles) holder.fail(tooManyTiles);
        Block block{tiles, decodeGids(*data, holder, tiles.area())};
        if (std::ranges::any_of(block.gids, [](std::uint32_t gid) { return (gid & gidMask) != 0; }))
            blocks.push_back(std::move(block));
    };
    if (!data->gids.empty() || !trimmed(data->content).empty()) add(*data, sizeOf(layer, declared));
    for (const Element& chunk : data->children) {
        if (chunk.tag != "chunk") continue;
        const int x = chunk.whole("x", 0, -farthestChunk, farthestChunk),
                  y = chunk.whole("y", 0, -farthestChunk, farthestChunk);
        const CellRect size = sizeOf(chunk, {});
        add(chunk, {x, y, x + size.right, y + size.bottom});
    }
    return blocks;
}

std::vector<std::uint32_t> planeOf(std::vector<Block> blocks, CellRect box, const TiledProjection& projection,
                                   Source& source) {
    if (blocks.size() == 1 && blocks.front().tiles == box && blocks.front().shift.isNull() && !projection.isStaggered())
        return std::move(blocks.front().gids);
    std::vector<std::uint32_t> plane(box.area());
    bool clipped = false;
    for (const Block& block : blocks)
        block.forEachTile(projection, [&](Cell cell, std::uint32_t gid) {
            if (box.contains(cell))
                plane[box.indexOf(cell)] = gid;
            else
                clipped = true;
        });
    if (clipped) addNote(source, "Tiles beyond the map's edge were left out.");
    return plane;
}

} // namespace

std::vector<MapLayer> flattenLayers(const Element& map, Meanings& meanings, Source& source) {
    std::vector<MapLayer> layers;
    Unused names;
    flattenInto(layers, {&map}, names, meanings, source);
    return layers;
}

QPointF takeGridOffset(std::vector<MapLayer>& layers) {
    const auto lowest =
        std::ranges::find_if(layers, [](const MapLayer& layer) { return layer.element->tag == "layer"; });
    const QPointF offset = lowest == layers.end() ? QPointF() : lowest->ofGroups;
    for (MapLayer& layer : layers) {
        layer.offset -= offset;
        layer.ofGroups -= offset;
    }
    return offset;
}

std::vector<MapLayer> readPlanes(const Element& map, const std::vector<MapLayer>& layers,
                                 const TiledProjection& projection, Source& source, const Progress& progress) {
    const bool infinite = map.flag("infinite", false);
    const bool crops = infinite || projection.isStaggered();
    const CellRect declared = infinite ? CellRect{} : sizeOf(map, {});
    CellRect box = crops ? CellRect{} : declared;

    std::vector<MapLayer> used;
    std::vector<std::vector<Block>> blocks;
    std::size_t decoded = 0, done = 0;
    for (const MapLayer& layer : layers) {
        report(progress, done++, layers.size());
        if (layer.element->tag != "layer") continue;
        std::vector<Block> found = blocksOf(*layer.element, declared, decoded);
        if (found.empty()) {
            addNote(source, "The layer " + excerpt(layer.name) + " has no tiles and was left out.");
            continue;
        }
        const QPointF first = projection.centre({}),
                      shift = projection.centre(projection.cellAt(first + layer.ofGroups)) - first;
        for (Block& block : found)
            block.shift = shift;
        if (layer.offset != shift)
            addNote(source, "The pixel offset of the layer " + excerpt(layer.name) + " does not move its cells.");
        if (crops || !shift.isNull())
            for (const Block& block : found)
                block.forEachTile(projection, [&](Cell cell, std::uint32_t) { box = box.united(CellRect::of(cell)); });
        used.emplace_back(layer).offset -= shift;
        blocks.push_back(std::move(found));
    }

    if (box.empty() && !declared.empty())
        for (const Cell corner : {Cell{0, 0}, Cell{declared.right - 1, 0}, Cell{0, declared.bottom - 1},
                                  Cell{declared.right - 1, declared.bottom - 1}})
            box = box.united(CellRect::of(projection.cellOfTile(corner)).grown(1));
    if (box.empty()) box = CellRect::of({});
    if (box.width() > maxGridSide || box.height() > maxGridSide)
        map.fail("the tiles span " + std::to_string(box.width()) + " by " + std::to_string(box.height()) +
                 " cells, but the limit is 4096 by 4096");
    if (box.area() * used.size() > mostTiles) map.fail(tooManyTiles);
    source.origin = {box.left, box.top};
    source.isEndless = infinite;
    source.grid = {projection.shapeFrom(source.origin), box.width(), box.height()};
    for (std::vector<Block>& ofLayer : blocks)
        source.planes.push_back(planeOf(std::move(ofLayer), box, projection, source));
    return used;
}

void addFloor(const Element& map, const TiledProjection& projection, Source& source) {
    source.values.push_back({"floor", "plain ground"});
    const auto floor = static_cast<std::uint32_t>(source.values.size());
    const CellRect bounds = source.grid.bounds();
    const bool fillsGrid = !projection.isStaggered() || map.flag("infinite", false);
    std::vector<std::uint32_t> plane(bounds.area(), fillsGrid ? floor : 0);
    (fillsGrid ? CellRect{} : sizeOf(map, {})).forEach([&](Cell tile) {
        const Cell cell = projection.cellOfTile(tile), shifted{cell.x - source.origin.x, cell.y - source.origin.y};
        if (bounds.contains(shifted)) plane[bounds.indexOf(shifted)] = floor;
    });
    source.planes.insert(source.planes.begin(), std::move(plane));
}

} // namespace cairn::tiled
