#include "engine/authoring/edit/Resize.h"

#include "engine/runtime/grid/WorldMapping.h"

#include <limits>
#include <stdexcept>
#include <utility>

namespace cairn {
namespace {

Shape otherParity(Shape shape) {
    switch (shape) {
    case Shape::HexOddR: return Shape::HexEvenR;
    case Shape::HexEvenR: return Shape::HexOddR;
    case Shape::HexOddQ: return Shape::HexEvenQ;
    case Shape::HexEvenQ: return Shape::HexOddQ;
    default: return shape;
    }
}

int saturatedSum(std::int64_t a, std::int64_t b) {
    return static_cast<int>(std::clamp<std::int64_t>(a + b, -farthestPlace, farthestPlace));
}

/// Moves the origin against the cells, so that a scene which was lined up with the export still is.
void keepPlaceInWorld(WorldFrame& frame, const Grid& before, const Grid& after, Cell shift) {
    const WorldMapping world(before, frame);
    const Point start = world.pointAt(frame.origin);
    const WorldPoint moved = world.toWorld(start + before.centre({}) - after.centre(shift), 0);
    const double precision = std::pow(10.0, world.decimals());
    for (const auto axis : {&WorldPoint::x, &WorldPoint::y, &WorldPoint::z})
        if (moved.*axis != frame.origin.*axis)
            frame.origin.*axis =
                std::clamp(std::round(moved.*axis * precision) / precision, -farthestWorldOrigin, farthestWorldOrigin);
}

} // namespace

Margins operator+(Margins one, Margins other) {
    for (const auto side : Margins::sides)
        one.*side = saturatedSum(one.*side, other.*side);
    return one;
}

Margins operator-(Margins one, Margins other) {
    return one + Margins{-other.left, -other.top, -other.right, -other.bottom};
}

Grid resizedGrid(Grid grid, Margins margins) {
    grid.width = saturatedSum(grid.width, std::int64_t{margins.left} + margins.right);
    grid.height = saturatedSum(grid.height, std::int64_t{margins.top} + margins.bottom);
    if (std::min(grid.width, grid.height) < 1 || std::max(grid.width, grid.height) > maxGridSide)
        throw std::invalid_argument("the level would be " + std::to_string(grid.width) + " x " +
                                    std::to_string(grid.height) + " cells, but each side must be from 1 to " +
                                    std::to_string(maxGridSide));
    if ((grid.shiftsRows() ? margins.top : margins.left) % 2 != 0) grid.shape = otherParity(grid.shape);
    return grid;
}

void resizeLevel(Level& level, Margins margins, const Progress& progress) {
    if (margins == Margins{}) return;
    const Grid grid = resizedGrid(level.grid, margins);
    ColumnMapBuilder builder(grid.width, grid.height);
    grid.bounds().forEach([&](Cell cell) {
        if (cell.x == 0) report(progress, cell.y, grid.height);
        builder.append(level.columns.at(
            {saturatedSum(cell.x, -std::int64_t{margins.left}), saturatedSum(cell.y, -std::int64_t{margins.top})}));
    });
    if (level.exportOptions != ExportOptions{} && !level.pixelsFor(level.exportOptions.world.axes))
        keepPlaceInWorld(level.exportOptions.world, level.grid, grid, {margins.left, margins.top});
    level.grid = grid;
    level.resized = level.resized + margins;
    level.columns = builder.finish();
    shiftPlaces(level, {margins.left, margins.top});
}

void shiftPlaces(Level& level, Cell by) {
    const auto shift = [by](auto& at, const FieldInfo& /*info*/) {
        at.x = saturatedSum(at.x, by.x);
        at.y = saturatedSum(at.y, by.y);
    };
    forEachValue<Place>(level, shift);
    forEachValue<Cell>(level, shift);
}

std::size_t placesOffMap(const Level& level) {
    std::size_t count = 0;
    Level placed = level;
    placed.copies.clear(); // a prefab's copy may hang over the edge
    forEachPlace(std::as_const(placed),
                 [&](const Place& place) { count += level.grid.contains(place.cell()) ? 0 : 1; });
    return count;
}

} // namespace cairn
