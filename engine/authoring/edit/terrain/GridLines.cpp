#include "engine/authoring/edit/terrain/GridLines.h"

#include "engine/authoring/edit/terrain/Areas.h"

#include <limits>

namespace cairn {
namespace {

constexpr double cornerRounding = 1e-6;

GridSide nextSideOfCell(const Grid& grid, GridSide side) {
    return {side.cell, (side.side + 1) % grid.sideCount()};
}

/// The next of the sides that start at the same corner.
GridSide nextSideAtCorner(const Grid& grid, GridSide side) {
    return nextSideOfCell(grid, reversedSide(grid, side));
}

/// Of the point's cell, the side whose `landmark` is nearest.
GridSide sideNearestBy(const Grid& grid, Point point, auto landmark) {
    GridSide best{grid.cellAt(point), 0};
    for (GridSide side = best; side.side < grid.sideCount(); ++side.side)
        if (distance(landmark(side), point) < distance(landmark(best), point) - cornerRounding) best = side;
    return best;
}

GridSide sideFromNearestCorner(const Grid& grid, Point point) {
    return sideNearestBy(grid, point, [&](GridSide side) { return startOfSide(grid, side); });
}

} // namespace

GridSide reversedSide(const Grid& grid, GridSide side) {
    return {grid.neighbour(side.cell, side.side), grid.oppositeSide(side.side)};
}

Point startOfSide(const Grid& grid, GridSide side) {
    return grid.centre(side.cell) + grid.corner(side.side);
}

Point endOfSide(const Grid& grid, GridSide side) {
    return startOfSide(grid, nextSideOfCell(grid, side));
}

GridSide nearestSide(const Grid& grid, Point point) {
    return sideNearestBy(grid, point, [&](GridSide side) { return grid.centre(reversedSide(grid, side).cell); });
}

Point nearestCorner(const Grid& grid, Point point) {
    return startOfSide(grid, sideFromNearestCorner(grid, point));
}

GridSides sidesBetween(const Grid& grid, Point from, Point to) {
    GridSide at = sideFromNearestCorner(grid, from);
    const Point first = startOfSide(grid, at), last = nearestCorner(grid, to);
    GridSides sides;
    // At every corner but the last, some side leads nearer to it.
    for (double left = distance(first, last); left > cornerRounding; left = distance(startOfSide(grid, at), last)) {
        GridSide best = at;
        double leastStray = std::numeric_limits<double>::infinity();
        for (int turn = 0; turn < (grid.isHex() ? 3 : 4); ++turn, at = nextSideAtCorner(grid, at)) {
            const Point end = endOfSide(grid, at);
            const double stray = distanceToSegment(end, first, last);
            if (distance(end, last) >= left || stray > leastStray - cornerRounding) continue;
            best = at;
            leastStray = stray;
        }
        sides.push_back(best);
        at = nextSideOfCell(grid, best);
    }
    return sides;
}

void extendSides(const Grid& grid, GridSides& sides, Point from, Point to) {
    for (const GridSide side : sidesBetween(grid, from, to)) {
        if (!sides.empty() && sides.back() == reversedSide(grid, side))
            sides.pop_back();
        else
            sides.push_back(side);
    }
}

GridSides facingPoint(const Grid& grid, GridSides sides, Point point) {
    if (!sides.empty() && dot(point - startOfSide(grid, sides.front()), grid.towards(sides.front().side)) > 0)
        for (GridSide& side : sides)
            side = reversedSide(grid, side);
    return sides;
}

CellRect roomBetween(const Grid& grid, Point from, Point to) {
    // A quarter of a cell inwards, a corner lies in the room's cell and a centre is still in its own.
    const Point half = (to - from) * 0.5, inwards{std::clamp(half.x, -0.25, 0.25), std::clamp(half.y, -0.25, 0.25)};
    return rectBetween(grid.cellAt(from + inwards), grid.cellAt(to - inwards)).clipped(grid.bounds());
}

GridSides outlineSides(const Grid& grid, CellRect box, bool ellipse) {
    if (box.empty()) return {};
    const CellEllipse oval(grid, box);
    const auto inside = [&](Cell cell) { return box.contains(cell) && (!ellipse || oval.contains(cell)); };
    GridSide at{{box.left + box.width() / 2, box.top + box.height() / 2}, 0};
    if (!inside(at.cell)) return outlineSides(grid, box, false); // too thin to be round
    while (inside(reversedSide(grid, at).cell))
        at.cell = reversedSide(grid, at).cell;
    GridSides sides;
    while (sides.empty() || at != sides.front()) {
        sides.push_back(at);
        at = nextSideOfCell(grid, at);
        while (inside(reversedSide(grid, at).cell))
            at = nextSideAtCorner(grid, at);
    }
    return sides;
}

} // namespace cairn
