#include "engine/authoring/edit/definitions/Doors.h"

#include "engine/authoring/edit/definitions/NewLayers.h"

#include <set>

namespace cairn {
namespace {

constexpr std::size_t largestDoor = 64;

/// The surface of a cell that is about level with a height, or null.
const Span* spanLevelWith(const Level& level, Cell cell, int z) {
    const ColumnView column = level.columns.at(cell);
    const int floor = floorAt(column, z);
    return floor >= 0 && std::abs(column[floor].top - z) <= 1 ? &column[floor] : nullptr;
}

Door doorOfSurfaces(const Level& level, Spot start, char layer) {
    Door door{layer, {start}};
    for (std::size_t index = 0; index < door.surfaces.size() && door.size() <= largestDoor; ++index)
        for (int side = 0; side < level.grid.sideCount(); ++side) {
            const Cell cell = level.grid.neighbour(door.surfaces[index].cell(), side);
            const Span* span = spanLevelWith(level, cell, door.surfaces[index].z);
            if (span && (span->layers & layerMask(layer)) != 0 &&
                std::ranges::count(door.surfaces, Spot{cell.x, cell.y, span->top}) == 0)
                door.surfaces.push_back({cell.x, cell.y, span->top});
        }
    return door;
}

bool shareACorner(const Grid& grid, GridSide one, GridSide other) {
    for (const Point end : {startOfSide(grid, one), endOfSide(grid, one)})
        if (distance(end, startOfSide(grid, other)) < 0.01 || distance(end, endOfSide(grid, other)) < 0.01) return true;
    return false;
}

Door doorOfBarriers(const Level& level, std::pair<Spot, int> start, char layer) {
    Door door{layer, {}, {start}};
    for (std::size_t index = 0; index < door.barriers.size() && door.size() <= largestDoor; ++index) {
        const auto [spot, side] = door.barriers[index];
        const GridSide known{spot.cell(), side};
        const int z = spot.z;
        CellRect::of(known.cell).grown(2).forEach([&](Cell cell) {
            const Span* span = spanLevelWith(level, cell, z);
            if (!span) return;
            span->barriers.forEach([&](Barrier barrier) {
                const std::pair found(Spot{cell.x, cell.y, span->top}, barrier.side);
                if (barrier.key == layer && shareACorner(level.grid, known, {cell, barrier.side}) &&
                    std::ranges::count(door.barriers, found) == 0)
                    door.barriers.push_back(found);
            });
        });
    }
    return door;
}

std::optional<Door> barrierDoorAt(const Level& level, GridSide side, int z) {
    for (const GridSide each : {side, reversedSide(level.grid, side)}) {
        const Span* span = spanLevelWith(level, each.cell, z);
        const Layer* layer = span ? level.terrainOf(span->barriers.sides().on(each.side)) : nullptr;
        if (layer && !layer->blocked)
            return doorOfBarriers(level, {{each.cell.x, each.cell.y, span->top}, each.side}, layer->key);
    }
    return std::nullopt;
}

/// The shortest row through a surface, if it is a few cells long and has something impassable at each end.
std::optional<Door> gapAt(const Level& level, Spot middle) {
    constexpr std::size_t widestGap = 5;
    std::optional<Door> narrowest;
    for (int axis = 0; axis < level.grid.sideCount() / 2; ++axis) {
        Door gap{{}, {middle}};
        for (const int side : {axis, level.grid.oppositeSide(axis)})
            for (Cell cell = level.grid.neighbour(middle.cell(), side); gap.size() <= widestGap;
                 cell = level.grid.neighbour(cell, side)) {
                const Span* span = spanLevelWith(level, cell, middle.z);
                if (const Layer* terrain = span ? level.terrainOf(span->layers) : nullptr;
                    !span || (terrain && terrain->blocked))
                    break;
                gap.surfaces.push_back({cell.x, cell.y, span->top});
            }
        if (gap.size() <= widestGap && (!narrowest || gap.size() < narrowest->size())) narrowest = gap;
    }
    return narrowest;
}

/// Calls `visit` with each surface that carries a layer, and -1, and with each barrier of it.
template <class Visit>
void forEachUseOf(const Level& level, char layer, Visit visit) {
    for (int chunk = 0; chunk < std::ssize(level.columns.chunks()); ++chunk) {
        if ((level.columns.chunks()[chunk]->layersUsed & layerMask(layer)) == 0) continue;
        level.columns.layout().cellsOf(chunk).forEach([&](Cell cell) {
            for (const Span& span : level.columns.at(cell)) {
                if ((span.layers & layerMask(layer)) != 0) visit(Spot{cell.x, cell.y, span.top}, -1);
                span.barriers.forEach([&](Barrier barrier) {
                    if (barrier.key == layer) visit(Spot{cell.x, cell.y, span.top}, barrier.side);
                });
            }
        });
    }
}

char layerForLock(Level& level, const Door& door, const Marker& key) {
    if (const Layer* opened = findNamed(level.layers, key.opens)) return opened->key;
    const Layer* own = door.layer ? level.terrainOf(layerMask(*door.layer)) : nullptr;
    if (own && isOneDoorAtMost(level, own->key)) return own->key;
    const Layer like = own ? *own : Layer{.name = "door", .blur = false};
    Layer* added = addPaintLayer(level, isDoorLayer(like) && !like.name.starts_with("locked ") ? "locked " + like.name
                                                                                               : like.name);
    if (!added) throw std::length_error("a lock of its own needs a layer, and the level has 52 already");
    std::tie(added->penalty, added->blur, added->low, added->properties) =
        std::tie(like.penalty, like.blur, like.low, like.properties);
    for (Agent& agent : level.agents)
        if (own && agent.layers.contains(like.name)) agent.layers[added->name] = agent.layers[like.name];
    for (Check& check : level.checks)
        if (own && std::ranges::count(check.closed, like.name) > 0) check.closed.push_back(added->name);
    return added->key;
}

} // namespace

std::optional<Door> doorAt(const Level& level, Spot surface, Point point) {
    const Span* span = spanLevelWith(level, surface.cell(), surface.z);
    const Layer* terrain = span ? level.terrainOf(span->layers) : nullptr;
    std::optional<Door> door = barrierDoorAt(level, nearestSide(level.grid, point), surface.z);
    for (int side = 0; !door && side < level.grid.sideCount(); ++side)
        door = barrierDoorAt(level, {surface.cell(), side}, surface.z);
    if (terrain && (isDoorLayer(*terrain) || std::ranges::count(level.markers, terrain->name, &Marker::opens) > 0))
        door = doorOfSurfaces(level, surface, terrain->key);
    if (!door && span && !(terrain && terrain->blocked)) door = gapAt(level, surface);
    return door && door->size() <= largestDoor ? door : std::nullopt;
}

bool isOneDoorAtMost(const Level& level, char layer) {
    std::optional<Door> first;
    std::size_t uses = 0;
    forEachUseOf(level, layer, [&](Spot spot, int side) {
        if (uses++ == 0)
            first = side < 0 ? doorOfSurfaces(level, spot, layer) : doorOfBarriers(level, {spot, side}, layer);
    });
    return !first || first->size() == uses;
}

std::string doorForNewKey(const Level& level) {
    for (const Layer& layer : level.layers)
        if (isDoorLayer(layer) && std::ranges::count(level.markers, layer.name, &Marker::opens) == 0 &&
            isOneDoorAtMost(level, layer.key))
            return layer.name;
    return {};
}

void lockDoor(Level& level, const Door& door, Marker& key) {
    const char locked = layerForLock(level, door, key);
    key.opens = level.terrainOf(layerMask(locked))->name;
    const auto change = [&](Spot spot, const auto& edit) {
        Column column(level.columns.at(spot.cell()).begin(), level.columns.at(spot.cell()).end());
        edit(column[floorAt(column, spot.z)]);
        level.columns.set(spot.cell(), column);
    };
    for (const Spot surface : door.surfaces)
        change(surface, [&](Span& span) {
            span.layers = (span.layers & ~(door.layer ? layerMask(*door.layer) : 0)) | layerMask(locked);
        });
    for (const std::pair<Spot, int>& held : door.barriers)
        change(held.first, [&](Span& span) {
            span.barriers = span.barriers.changed([&](Barrier barrier) {
                return std::optional(barrier.side == held.second && barrier.key == door.layer
                                         ? Barrier{barrier.side, locked, barrier.oneWay}
                                         : barrier);
            });
        });
}

} // namespace cairn
