#include "editor/headless/render/Projection.h"

namespace cairn {

QPolygonF Projection::outlineOf(Spot spot, double size) const {
    QPolygonF outline;
    outline.reserve(grid().sideCount());
    for (int corner = 0; corner < grid().sideCount(); ++corner)
        outline << toScreen(grid().centre(spot.cell()) + grid().corner(corner) * size, spot.z);
    return outline;
}

QLineF Projection::sideOf(Spot spot, int side) const {
    const Point centre = grid().centre(spot.cell());
    return {toScreen(centre + grid().corner(side), spot.z), toScreen(centre + grid().corner(side + 1), spot.z)};
}

CellRect TopProjection::visibleCells() const {
    return grid().cellsIn(toGround(viewport_.topLeft()), toGround(viewport_.bottomRight())).clipped(grid().bounds());
}

bool TopProjection::hides(Point point, double z) const {
    const std::optional<int> slice = scene().options.slice;
    if (slice && z > *slice + 0.5) return true;
    const ColumnView column = level().columns.at(grid().cellAt(point));
    const int floor = visibleFloor(column, slice);
    return floor > 0 && column[floor].bottom > z + 0.5;
}

std::optional<Spot> visibleSpot(const Scene& scene, Cell cell) {
    const ColumnView column = scene.level->columns.at(cell);
    const int floor = visibleFloor(column, scene.options.slice);
    if (floor < 0) return std::nullopt;
    return Spot{cell.x, cell.y, std::min<int>(column[floor].top, scene.options.slice.value_or(maxHeight))};
}

bool isOnShownStorey(const Level& level, const ViewOptions& options, Spot spot) {
    if (!options.slice) return true;
    const ColumnView column = level.columns.at(spot.cell());
    if (column.empty()) return spot.z <= *options.slice;
    const int floor = floorAt(column, spot.z);
    return floor == visibleFloor(column, options.slice) && !isCut(column[floor], options.slice);
}

} // namespace cairn
