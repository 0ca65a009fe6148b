#include "engine/authoring/scene/SceneParts.h"

#include "engine/authoring/edit/definitions/NewLayers.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/scene/FlatGround.h"
#include "engine/authoring/scene/SceneLayout.h"

namespace cairn {
namespace {

using GridPoint = std::array<double, 3>; ///< in the grid's units, and steps

constexpr double edgeSlack = 0.01; ///< cells; engines place tiles in single precision

GridPoint onGrid(const WorldMapping& world, WorldPoint position) {
    const Point point = world.pointAt(position);
    return {point.x, point.y, world.heightAt(position)};
}

/// A part in a grid's units.
class PlacedPart {
public:
    PlacedPart(const ScenePart& part, const WorldMapping& world) : part_(part), world_(world) {
        points.reserve(part.points.size());
        for (const WorldPoint& point : part.points)
            bounds_.add(points.emplace_back(onGrid(world, point)));
    }

    /// Calls `visit` with how far each copy is moved, and its bounds.
    template <class Visit>
    void forEachCopy(Visit visit) const {
        if (points.empty()) return;
        if (part_.copies.empty()) visit(GridPoint{}, bounds_);
        const GridPoint zero = onGrid(world_, {});
        for (const WorldPoint& copy : part_.copies) {
            GridPoint by = onGrid(world_, copy);
            SceneBounds moved = bounds_;
            for (std::size_t axis = 0; axis < by.size(); ++axis) {
                by[axis] -= zero[axis];
                moved.least[axis] += by[axis];
                moved.most[axis] += by[axis];
            }
            visit(by, moved);
        }
    }

    std::vector<GridPoint> points;

private:
    const ScenePart& part_;
    const WorldMapping& world_;
    SceneBounds bounds_;
};

LayerMask layerOfPart(Level& level, const ScenePart& part) {
    if (part.layer.empty()) return 0;
    Layer* layer = findNamed(level.layers, part.layer);
    if (layer) return layerMask(layer->key);
    layer = addSourceLayer(level, part.layer);
    if (!layer) throw std::length_error("it would need more than 52 layers; join some");
    std::tie(layer->penalty, layer->blocked) = std::tie(part.penalty, part.blocked);
    return layerMask(layer->key);
}

/// Some cells of a level as a grid of their own, and the parts that touch them.
class SceneWindow {
public:
    SceneWindow(Level& level, CellRect cells) : level_(level), world_(level.world()), grid_(level.grid) {
        cells = cells.clipped(grid_.bounds());
        corner = {cells.left & ~1, cells.top & ~1}; // so that the same hexes touch
        std::tie(grid_.width, grid_.height) = std::pair(cells.right - corner.x, cells.bottom - corner.y);
        shift_ = grid_.centre(corner) - grid_.centre({});
    }

    ColumnMap columnsOf(std::span<const ScenePart> parts, const SceneSettings& settings) {
        return settings.tiles ? flatColumns(parts) : meshColumns(parts, settings);
    }

    Cell corner;
    bool isOverTheEdge = false;

private:
    /// Gives `visit` how far each is moved, in the window's units.
    template <class Visit>
    void forEachCopyInSight(const PlacedPart& part, Visit visit) {
        const auto [near, far] = grid_.boxOf(grid_.bounds());
        const auto [first, last] = level_.grid.boxOf(level_.grid.bounds());
        const auto look = [&, from = near + shift_, to = far + shift_, start = first - Point{edgeSlack, edgeSlack},
                           end = last + Point{edgeSlack, edgeSlack}](GridPoint by, const SceneBounds& bounds) {
            const auto& [least, most] = bounds;
            if (most[0] < from.x || most[1] < from.y || least[0] > to.x || least[1] > to.y) return;
            isOverTheEdge = isOverTheEdge || least[0] < start.x || least[1] < start.y || most[0] > end.x ||
                            most[1] > end.y || std::max(-least[2], most[2]) > maxHeight;
            if (std::max({-least[0], -least[1], -least[2], most[0], most[1], most[2]}) > 1e7)
                throw std::length_error("a part of it reaches too far from the level; make that smaller");
            visit(GridPoint{by[0] - shift_.x, by[1] - shift_.y, by[2]});
        };
        part.forEachCopy(look);
    }

    ColumnMap flatColumns(std::span<const ScenePart> parts) {
        FlatGround ground(grid_);
        for (const ScenePart& part : parts) {
            const PlacedPart placed(part, world_);
            std::vector<Point> outline, copies;
            outline.reserve(placed.points.size());
            for (const GridPoint& point : placed.points)
                outline.push_back({point[0], point[1]});
            forEachCopyInSight(placed, [&](GridPoint by) { copies.push_back({by[0], by[1]}); });
            ground.add(part.kind, outline, copies, layerOfPart(level_, part));
        }
        return ground.columns();
    }

    ColumnMap meshColumns(std::span<const ScenePart> parts, const SceneSettings& settings) {
        VoxelRules rules = voxelRulesFor(level_, settings);
        // The voxeliser's triangles face the other way than the product of their sides.
        const auto& [right, down, up] = world_.strides();
        const bool isMirrored = (right.y * down.z - right.z * down.y) * up.x +
                                    (right.z * down.x - right.x * down.z) * up.y +
                                    (right.x * down.y - right.y * down.x) * up.z >
                                0;
        std::vector<SceneTriangle> triangles;
        for (const ScenePart& part : parts) {
            const PlacedPart placed(part, world_);
            const std::size_t corners = part.indices.empty() ? part.points.size() : part.indices.size();
            const auto material = static_cast<std::uint32_t>(rules.materials.size());
            rules.materials.emplace_back(layerOfPart(level_, part));
            forEachCopyInSight(placed, [&](GridPoint by) {
                if (triangles.size() + corners / 3 > mostSceneTriangles)
                    throw std::length_error(
                        "it has more than 20 million triangles; give only what is walked on or into");
                const auto cornerAt = [&](std::size_t index) {
                    const GridPoint& at = placed.points[part.indices.empty() ? index : part.indices[index]];
                    return SceneCorner{static_cast<float>(at[0] + by[0]), static_cast<float>(at[1] + by[1]),
                                       static_cast<float>(at[2] + by[2])};
                };
                const std::size_t second = isMirrored ? 2 : 1;
                for (std::size_t at = 0; at < corners; at += 3)
                    triangles.push_back({{cornerAt(at), cornerAt(at + second), cornerAt(at + 3 - second)}, material});
            });
        }
        return voxelise(grid_, triangles, rules);
    }

    Level& level_;
    WorldMapping world_;
    Grid grid_;
    Point shift_;
};

SceneBounds boundsOfParts(std::span<const ScenePart> parts, const WorldMapping& world) {
    SceneBounds all;
    for (const ScenePart& part : parts)
        PlacedPart(part, world).forEachCopy([&](GridPoint /*by*/, const SceneBounds& bounds) {
            all.add(bounds.least);
            all.add(bounds.most);
        });
    if (all.least[0] > all.most[0]) throw std::length_error("it has no floor, since it has no points at all");
    return all;
}

/// So a map that starts at the tile (0, 0) has the tiles' own coordinates. The bounds are in cells.
SceneLayout withoutMargins(Grid grid, const SceneBounds& bounds) {
    const auto from = [&](int axis) { return static_cast<int>(std::floor(bounds.least[axis] + edgeSlack)); };
    const auto to = [&](int axis) { return static_cast<int>(std::ceil(bounds.most[axis] - edgeSlack)); };
    std::tie(grid.width, grid.height) = std::pair(std::max(1, to(0) - from(0)), std::max(1, to(1) - from(1)));
    return {grid, {from(0), from(1)}, {from(0) + 0.5, from(1) + 0.5}};
}

SceneBase emptyLevelOfTiles(std::span<const ScenePart> parts, const SceneSettings& settings, PixelMap pixels) {
    if (!pixels.isUsable()) throw std::length_error("its tiles have no area, or lie too far from the origin");
    // Cells count from the tile at the scene's origin, so they keep their numbers whichever tile gave the layout.
    const Grid grid{settings.shape};
    const Point repeat{spacingOf(grid).x * (grid.shiftsColumns() ? 2 : 1),
                       spacingOf(grid).y * (grid.shiftsRows() ? 2 : 1)};
    const Point zero = WorldMapping({}, {Axes::Godot2d}, pixels).pointAt({});
    // The origin is usually at a centre or a corner, where rounding must not waver.
    const auto wholeOnes = [](double way, double length) { return std::round(way / length + 0.25) * length; };
    pixels.origin = pixels.toPixel({wholeOnes(zero.x, repeat.x), wholeOnes(zero.y, repeat.y)});
    PixelMap fromCorner = pixels;
    fromCorner.origin = pixels.toPixel({-0.5, -0.5});
    const SceneBounds bounds = boundsOfParts(parts, {{}, {Axes::Godot2d}, fromCorner});
    SceneLayout layout = layOutScene(bounds, {.shape = settings.shape, .cell = 1, .heightUnit = 0.5});
    if (!grid.isHex()) layout = withoutMargins(layout.grid, bounds);
    SceneBase base{Level(layout.grid), layout.first};
    pixels.origin = fromCorner.toPixel(layout.origin);
    base.level.source = SourceRecord{.file = {}, .pixels = pixels};
    base.level.exportOptions.world.axes = Axes::Godot2d;
    return base;
}

SceneBase emptyLevelOfMeshes(std::span<const ScenePart> parts, const SceneSettings& settings) {
    const WorldMapping units({.heightUnit = 1}, {settings.axes});
    const SceneLayout layout = layOutScene(boundsOfParts(parts, units), settings);
    SceneBase base{Level(layout.grid), layout.first};
    base.level.source = SourceRecord{.file = {}};
    base.level.agents.front().mobility = personOn(layout.grid, settings);
    base.level.exportOptions.world = {settings.axes, 1, units.toWorld(layout.origin, 0)};
    return base;
}

} // namespace

PixelMap pixelsOfTiles(const SceneTiles& tiles, Shape shape) {
    const Point spacing = spacingOf(Grid{shape});
    return {{tiles.centre.x, tiles.centre.y},
            Point{tiles.right.x, tiles.right.y} * (1 / spacing.x),
            Point{tiles.down.x, tiles.down.y} * (1 / spacing.y),
            tiles.hexSlope};
}

SceneBase levelOfParts(std::span<const ScenePart> parts, const SceneSettings& settings) {
    SceneBase base = settings.tiles ? emptyLevelOfTiles(parts, settings, pixelsOfTiles(*settings.tiles, settings.shape))
                                    : emptyLevelOfMeshes(parts, settings);
    Level& level = base.level;
    level.columns = SceneWindow(level, level.grid.bounds()).columnsOf(parts, settings);
    if (!settings.tiles && !hasFloor(level.columns, voxelRulesFor(level, settings)))
        throw std::length_error("it has no floor: no face that looks up is flat and large enough; turn its faces "
                                "outwards, or choose a smaller cell");
    giveIds(level);
    return base;
}

bool layParts(Level& level, std::span<const ScenePart> parts, const SceneSettings& settings, const WorldBox& changed) {
    const WorldMapping world = level.world();
    CellRect cells;
    for (const double x : {changed.from.x, changed.to.x})
        for (const double y : {changed.from.y, changed.to.y})
            for (const double z : {changed.from.z, changed.to.z})
                cells = cells.united(CellRect::of(world.cellAt({x, y, z})));
    // A box that ends on the map's edge has its corners in the cells beyond.
    const bool isOnTheMap = cells.clipped(level.grid.bounds().grown(1)) == cells;
    // A barrier or a lintel belongs to either of two cells, and depends on both.
    cells = cells.grown(2).clipped(level.grid.bounds());
    if (cells.empty()) return false;
    SceneWindow window(level, cells.grown(2));
    const ColumnMap fresh = window.columnsOf(parts, settings);
    level.columns.edit(CellSet(cells), [&](Cell cell, Column& column) {
        const ColumnView now = fresh.at({cell.x - window.corner.x, cell.y - window.corner.y});
        column.assign(now.begin(), now.end());
    });
    return isOnTheMap && !window.isOverTheEdge;
}

} // namespace cairn
