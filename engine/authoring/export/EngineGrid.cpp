#include "engine/authoring/export/EngineGrid.h"

namespace cairn {
namespace {

/// From the engine's origin to the centre of one of its cells, in the grid's units.
Point engineCellCentre(const Level& level, const WorldMapping& world) {
    const Axes axes = level.exportOptions.world.axes;
    // In 2D, Godot starts at the corner of a tile's box, whatever its shape. Unity centres a hex on its origin.
    const bool startsAtBox = axes == Axes::Godot2d || axes == Axes::Source;
    if (level.grid.isHex() && !startsAtBox) return {};
    const bool isDiamond = world.strides()[0].x == -world.strides()[1].x;
    return isDiamond && startsAtBox ? Point{1, 0} : level.grid.boxOf(CellRect::of({}))[0] * -1;
}

} // namespace

WorldPoint originOnEngineGrid(const Level& level) {
    const WorldMapping world = level.world();
    const WorldPoint &right = world.strides()[0], &down = world.strides()[1];
    const auto moved = [&](WorldPoint from, Point by) {
        return WorldPoint{from.x + right.x * by.x + down.x * by.y, from.y + right.y * by.x + down.y * by.y,
                          from.z + right.z * by.x + down.z * by.y};
    };
    const Point wanted = world.pointAt(moved({}, engineCellCentre(level, world)));
    // Half a cell either way is a tie. Moving right and down keeps the cells' numbers the same as the engine's.
    constexpr double hair = 1e-6;
    const Cell nearest = world.cellAt(world.toWorld(wanted - Point{hair, hair}, 0));
    const Point shift = wanted - level.grid.centre(nearest);
    const WorldPoint own = level.exportOptions.world.origin;
    // No shift is a whole cell, unless the origin is too far out to tell.
    const double length = distance(shift, {});
    if (length < hair || length > 1) return own;
    const WorldPoint origin = moved(own, shift);
    const auto bounded = [](double value) { return std::clamp(value, -farthestWorldOrigin, farthestWorldOrigin); };
    return {bounded(origin.x), bounded(origin.y), bounded(origin.z)};
}

} // namespace cairn
