#include "engine/runtime/grid/Grid.h"

namespace cairn {
namespace {

int floorToInt(double value) {
    constexpr double farthest = 1e9;
    const double bounded = std::clamp(value, -farthest, farthest);
    const int truncated = static_cast<int>(bounded);
    return truncated - (bounded < truncated ? 1 : 0);
}

} // namespace

int Grid::directionTo(Cell from, Cell to) const {
    const Axial wanted = axial(to) - axial(from);
    for (int direction = 0; direction < directionCount(); ++direction)
        if (offset(direction) == wanted) return direction;
    return -1;
}

Cell Grid::cellAt(Point point, double hexSlope) const {
    if (!isHex()) return {floorToInt(point.x + 0.5), floorToInt(point.y + 0.5)};
    // The nearest centre lies on one of the two lines of cells that enclose the point.
    const double along = shiftsRows() ? point.x : point.y;
    const double across = shiftsRows() ? point.y : point.x;
    const int firstLine = floorToInt(across / hexRowSpacing);
    Cell nearest;
    double nearestSquared = 0;
    for (const int line : {firstLine, firstLine + 1}) {
        const double shift = isShifted(line) ? 0.5 : 0.0;
        const int index = floorToInt(along - shift + 0.5);
        const Point away{along - shift - index, across - line * hexRowSpacing};
        const double squared = hexSlope * away.x * away.x + away.y * away.y;
        if (line != firstLine && squared >= nearestSquared) continue;
        nearestSquared = squared;
        nearest = shiftsRows() ? Cell{index, line} : Cell{line, index};
    }
    return nearest;
}

Point Grid::corner(int index) const {
    const int sides = sideCount();
    return (towards((index + sides - 1) % sides) + towards(index % sides)) * (isHex() ? 1.0 / 3 : 0.5);
}

CellRect Grid::cellsIn(Point topLeft, Point bottomRight) const {
    const Cell first = cellAt(topLeft), last = cellAt(bottomRight);
    return CellRect{first.x, first.y, last.x + 1, last.y + 1}.grown(isHex() ? 1 : 0);
}

std::array<Point, 2> Grid::boxOf(CellRect cells) const {
    const Point spacing{shiftsColumns() ? hexRowSpacing : 1, shiftsRows() ? hexRowSpacing : 1};
    const double tip = 1 / std::numbers::sqrt3;
    const Point half{shiftsColumns() ? tip : 0.5, shiftsRows() ? tip : 0.5};
    const Point shift{shiftsRows() ? 0.5 : 0, shiftsColumns() ? 0.5 : 0};
    return {Point{cells.left * spacing.x, cells.top * spacing.y} - half,
            Point{(cells.right - 1) * spacing.x, (cells.bottom - 1) * spacing.y} + half + shift};
}

} // namespace cairn
