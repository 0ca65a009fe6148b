#include "tests/engine/oracles/Geometry.h"

namespace cairn::test::oracle {

Point centreOf(Shape shape, Cell cell) {
    const double x = cell.x, y = cell.y, spacing = std::sqrt(0.75);
    switch (shape) {
    case Shape::HexOddR: return {cell.y % 2 != 0 ? x + 0.5 : x, y * spacing};
    case Shape::HexEvenR: return {cell.y % 2 == 0 ? x + 0.5 : x, y * spacing};
    case Shape::HexOddQ: return {x * spacing, cell.x % 2 != 0 ? y + 0.5 : y};
    case Shape::HexEvenQ: return {x * spacing, cell.x % 2 == 0 ? y + 0.5 : y};
    default: return {x, y};
    }
}

std::vector<Cell> sidesOf(Shape shape, Cell cell) {
    std::vector<Cell> sides;
    CellRect::of(cell).grown(1).forEach([&](Cell other) {
        if (std::abs(distance(centreOf(shape, cell), centreOf(shape, other)) - 1) < 1e-9) sides.push_back(other);
    });
    return sides;
}

std::vector<Crossed> cellsCrossed(Shape shape, Cell from, Cell to, double shift) {
    if (from == to) return {{from}};
    const Point along = centreOf(shape, to) - centreOf(shape, from);
    const Point start = centreOf(shape, from) + Point{-along.y, along.x} * (shift / distance({}, along));
    std::vector<Crossed> crossed;
    CellRect::of(from).united(CellRect::of(to)).grown(1).forEach([&](Cell cell) {
        const Point centre = centreOf(shape, cell);
        if (distanceToSegment(centre, start, start + along) > 0.75) return;
        Crossed part{cell};
        for (const Cell side : sidesOf(shape, cell)) {
            const Point outwards = centreOf(shape, side) - centre;
            const double room = 0.5 - dot(start - centre, outwards), speed = dot(along, outwards);
            if (speed > 1e-9)
                part.to = std::min(part.to, room / speed);
            else if (speed < -1e-9)
                part.from = std::max(part.from, room / speed);
            else if (room < 0)
                return;
        }
        if (part.to - part.from > 1e-12) crossed.push_back(part);
    });
    std::ranges::sort(crossed, {}, &Crossed::from);
    return crossed;
}

std::vector<double> shiftsFor(const Grid& grid) {
    return grid.isHex() ? std::vector{1e-8, -1e-8} : std::vector{0.0};
}

} // namespace cairn::test::oracle
