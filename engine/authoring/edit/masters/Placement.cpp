#include "engine/authoring/edit/masters/Placement.h"

#include "engine/authoring/edit/terrain/CellRim.h"

namespace cairn {
namespace {

Placement turnAboutOrigin(Turn turn, const Grid& grid) {
    const int rows = grid.shiftsRows() ? 1 : 0, columns = grid.shiftsColumns() ? 1 : 0;
    if (turn == Turn::FlipAcross) return {{-1, columns}, {-rows, 1}};
    if (turn == Turn::FlipDown) return {{1, -columns}, {rows, -1}};
    const Placement clockwise{grid.offset(1), grid.offset(2)};
    return turn == Turn::Clockwise ? clockwise : clockwise.inverse();
}

/// The least and the greatest coordinates of the centres, once they are placed.
std::pair<Point, Point> extentOf(const Grid& grid, const std::vector<Cell>& cells, const Placement& placement) {
    Point least{1e9, 1e9}, greatest{-1e9, -1e9};
    for (const Cell cell : cells) {
        const Point centre = grid.centre(placement.cellOn(grid, grid, cell));
        least = {std::min(least.x, centre.x), std::min(least.y, centre.y)};
        greatest = {std::max(greatest.x, centre.x), std::max(greatest.y, centre.y)};
    }
    return {least, greatest};
}

} // namespace

Placement Placement::inverse() const {
    const int sign = mirrors() ? -1 : 1;
    const Placement back{{sign * alongR.r, -sign * alongQ.r}, {-sign * alongR.q, sign * alongQ.q}, {}, -rise};
    return back.pinned(shift, {});
}

Placement Placement::then(Turn turn, const Grid& grid) const {
    return then(turnAboutOrigin(turn, grid));
}

Placement Placement::then(const Placement& after) const {
    return {after(alongQ) - after.shift, after(alongR) - after.shift, after(shift), rise + after.rise};
}

double Placement::facingOn(const Grid& target, const Grid& source, double facing) const {
    const auto bearing = [](const Grid& grid, Axial step) {
        const Point along = grid.centre(grid.cellOf(step)) - grid.centre({});
        return std::round(std::atan2(along.y, along.x) * 180 / std::numbers::pi);
    };
    const double before = bearing(source, {1, 0}), after = bearing(target, alongQ);
    if (before == after && !mirrors()) return facing;
    const double turned = mirrors() ? after + before - facing : after - before + facing;
    // Rounded, so that turning back gives the number that the designer typed.
    return std::round(std::fmod(turned + 720, 360) * 1e9) / 1e9;
}

Placement turnInPlace(const Grid& grid, const CellSet& cells, Turn turn) {
    Placement placement = turnAboutOrigin(turn, grid);
    const std::vector<Cell> rim = CellRim(cells).sample(grid.bounds(), 1);
    if (rim.empty()) return placement;
    const auto [oldFirst, oldLast] = extentOf(grid, rim, {});
    const auto [newFirst, newLast] = extentOf(grid, rim, placement);
    // The middles may be half a cell apart. The corner then stays within its own unit square, so that repeating a turn
    // does not creep across the map.
    const Point unmoved = grid.centre({}) + oldFirst - newFirst;
    const Point wanted = unmoved + ((oldLast - oldFirst) - (newLast - newFirst)) * 0.49999;
    const auto whole = [](Point point) { return Point{std::floor(point.x + 1e-6), std::floor(point.y + 1e-6)}; };
    const auto rank = [&, corner = oldFirst](Axial shift) {
        const Point reached = grid.centre(grid.cellOf(shift));
        return std::pair(std::llround(distance(reached, wanted) * 1e7),
                         whole(corner + reached - unmoved) != whole(corner));
    };
    const Axial nearest = grid.axial(grid.cellAt(wanted));
    placement.shift = nearest;
    for (int direction = 0; direction < grid.directionCount(); ++direction)
        if (const Axial other = nearest + grid.offset(direction); rank(other) < rank(placement.shift))
            placement.shift = other;
    return placement;
}

} // namespace cairn
