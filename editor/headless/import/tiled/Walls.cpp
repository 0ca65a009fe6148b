#include "editor/headless/import/tiled/Walls.h"

#include "editor/headless/import/tiled/LayerData.h"
#include "engine/runtime/support/Text.h"

#include <unordered_map>

namespace cairn::tiled {
namespace {

constexpr int tileReach = 32; ///< cells round a tile that its shapes can touch
constexpr double longestOutlines = 2e8;
constexpr std::size_t mostTurnedTiles = 1'000'000; ///< different gids in a layer, with their flags

/// From the pixels of the objects inside a tile to those of its picture.
QTransform projectionIn(const Tile& tile) {
    const Element* grid = tile.set->element->child("grid");
    if (!grid || grid->text("orientation") != "isometric" || grid->number("height") <= 0) return {};
    const double width = grid->number("width"), height = grid->number("height");
    return {width / height / 2, 0.5, -width / height / 2, 0.5, width / 2, tile.size().height() - height};
}

} // namespace

Walls::Walls(const TiledProjection& projection, Meanings& meanings, Source& source)
    : projection_(&projection), meanings_(&meanings), source_(&source),
      screenToGrid_(source.toPixels.value_or(QTransform()).inverted()), plane_(source) {}

WallFootprint Walls::trace(WallShape shape, const QTransform& toScreen, CellRect within, const Element& from) {
    shape.points = (toScreen * screenToGrid_).map(shape.points);
    points_ += shape.points.size();
    for (qsizetype index = 1; index < shape.points.size(); ++index)
        length_ += std::min<double>(within.width() + within.height(),
                                    (shape.points[index] - shape.points[index - 1]).manhattanLength());
    if (++shapes_ > maxWallShapes || points_ > maxWallPoints || length_ > longestOutlines)
        from.fail(
            "a map may have at most 1,000,000 wall shapes, with 10,000,000 points and outlines of 200,000,000 cells");
    return footprintOf(shape, source_->grid, within);
}

void Walls::lay(const WallFootprint& footprint, std::uint32_t value, Cell shift, const Element& from) {
    plane_.add(footprint, value, shift);
    if (source_->barriers.size() > maxBarriers)
        from.fail("the shapes make more than " + counted(maxBarriers, "barrier"));
}

void Walls::addShape(WallShape shape, const QTransform& toScreen, std::uint32_t value, const Element& from) {
    lay(trace(std::move(shape), toScreen, source_->grid.bounds(), from), value, {}, from);
}

std::vector<WallShape> Walls::shapesIn(const Tile& tile, const Meaning& meaning) {
    std::vector<WallShape> shapes;
    for (const Element* element : tile.elements) {
        const Element* group = element->child("objectgroup");
        if (!group) continue;
        for (const Element& entry : group->children) {
            if (entry.tag != "object") continue;
            const MapObject object(entry);
            WallShape shape = object.outline();
            if (shape.points.empty() ||
                meanings_->names().ofName("shapes in the tileset", tile.set->name, true) == false)
                continue;
            Meaning own{.wall = meaning.wall};
            meanings_->readName(own, "class", object.className());
            Properties properties;
            object.addProperties(properties, meanings_->classes());
            meanings_->readProperties(own, properties, entry);
            if (own.wall == false) continue;
            shape.points = object.placement(projectionIn(tile)).map(shape.points);
            shapes.push_back(std::move(shape));
        }
    }
    return shapes;
}

std::uint32_t Walls::valueOfShapesIn(const Tile& tile) {
    return meanings_->wallValue("Tile collision", tile.set->name, {tile.set->name});
}

Walls::Stamp Walls::stampOf(std::uint32_t gid, const MapLayer& layer, const Tilesets& tilesets) {
    const Tile tile = tilesets.find(gid & gidMask);
    const Meaning meaning = meanings_->ofTile(tile, layer.meaning);
    Stamp stamp{{}, 0, meaning};
    if (source_->grid.isHex() && meaning.shutsSides())
        addNote(*source_, "Properties that shut a tile's side were left out, as they name the sides of squares.");
    const std::vector<WallShape> shapes = shapesIn(tile, meaning);
    if (shapes.empty()) return stamp;
    stamp.value = valueOfShapesIn(tile);
    const QSizeF cell = projection_->tileSize(), picture = tile.size().isEmpty() ? cell : tile.size();
    const QSizeF drawn = tile.set->element->text("tilerendersize") == "grid" ? cell : picture;
    for (int index = 0; index < (source_->grid.isHex() ? 4 : 1); ++index) {
        const Cell at{index % 2, index / 2};
        const QPointF centre = projection_->centre({at.x + source_->origin.x, at.y + source_->origin.y});
        const QRectF box(centre + QPointF(-cell.width() / 2, cell.height() / 2 - drawn.height()) + tile.offset(),
                         drawn);
        const QTransform toScreen = tileTurn(box, gid, source_->grid.isHex())
                                        .scale(drawn.width() / picture.width(), drawn.height() / picture.height())
                                        .translate(-picture.width() / 2, -picture.height() / 2);
        for (const WallShape& shape : shapes)
            stamp.footprints[index].push_back(
                trace(shape, toScreen, CellRect::of(at).grown(tileReach), *layer.element));
    }
    return stamp;
}

void Walls::shutSides(Cell cell, const Meaning& meaning) {
    const Grid& grid = source_->grid;
    const std::uint32_t value = meanings_->wallValue("Shut sides", {});
    for (int side = 0; side < 4; ++side) {
        const auto has = [side](unsigned sides) { return (sides >> side & 1) != 0; };
        const bool in = has(meaning.shutIn | meaning.shutBoth), out = has(meaning.shutOut | meaning.shutBoth);
        if (out)
            source_->barriers.push_back({cell, side, value, !in});
        else if (in)
            source_->barriers.push_back({grid.neighbour(cell, side), grid.oppositeSide(side), value, true});
    }
}

void Walls::addTiles(std::span<const std::uint32_t> gids, const MapLayer& layer, const Tilesets& tilesets) {
    const Grid& grid = source_->grid;
    const int parity = grid.isHex() ? 1 : 0;
    std::unordered_map<std::uint32_t, Stamp> stamps;
    const Stamp* stamp = nullptr;
    std::uint32_t last = 0;
    grid.bounds().forEach([&](Cell cell) {
        const std::uint32_t gid = gids[grid.bounds().indexOf(cell)];
        if ((gid & gidMask) == 0) return;
        if (std::exchange(last, gid) != gid) {
            auto known = stamps.find(gid);
            if (known == stamps.end() && stamps.size() > mostTurnedTiles)
                layer.element->fail("the layer uses too many different tiles");
            if (known == stamps.end()) known = stamps.emplace(gid, stampOf(gid, layer, tilesets)).first;
            stamp = &known->second;
        }
        const Cell like{cell.x & parity, cell.y & parity};
        for (const WallFootprint& footprint : stamp->footprints[like.x + 2 * like.y])
            lay(footprint, stamp->value, {cell.x - like.x, cell.y - like.y}, *layer.element);
        if (stamp->meaning.shutsSides() && !grid.isHex()) shutSides(cell, stamp->meaning);
    });
}

} // namespace cairn::tiled
