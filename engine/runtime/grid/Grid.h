#pragma once

#include "engine/runtime/grid/Chunks.h"
#include "engine/runtime/grid/Point.h"

#include <array>
#include <cstdint>
#include <numbers>
#include <string_view>

namespace cairn {

/// Coordinates in which a step in one direction is the same everywhere. On squares they are x and y.
struct Axial {
    int q = 0;
    int r = 0;
    Axial operator+(Axial o) const { return {q + o.q, r + o.r}; }
    Axial operator-(Axial o) const { return {q - o.q, r - o.r}; }
    bool operator==(const Axial&) const = default;
};

inline constexpr double hexRowSpacing = std::numbers::sqrt3 / 2;
inline constexpr double steepestHexSlope = 3;
inline constexpr int maxSides = 6;

/// The shape and size of a map. Directions count clockwise: the sides first, and then, on `square-8`, the diagonal
/// between sides `d - 4` and `d - 3`.
struct Grid {
    Shape shape = Shape::Square8;
    int width = 1;  ///< cells, 1 to 4096
    int height = 1; ///< cells, 1 to 4096
    Corners corners = Corners::Strict;
    double diagonalCost = 10 * std::numbers::sqrt2; ///< 10 to 20; a side costs 10
    double cellSize = 1;                            ///< world units between neighbouring centres
    double heightUnit = 0.5;                        ///< world units in one step of z
    Costs costs = Costs::Mean;

    bool isHex() const { return shape >= Shape::HexOddR; }
    bool shiftsRows() const { return shape == Shape::HexOddR || shape == Shape::HexEvenR; }
    bool shiftsColumns() const { return shape >= Shape::HexOddQ; }
    int sideCount() const { return isHex() ? 6 : 4; }
    int directionCount() const { return shape == Shape::Square8 ? 8 : sideCount(); }
    int oppositeSide(int side) const { return (side + sideCount() / 2) % sideCount(); }
    CellRect bounds() const { return {0, 0, width, height}; }
    bool contains(Cell cell) const { return bounds().contains(cell); }
    ChunkLayout chunks() const { return {width, height}; }

    Axial axial(Cell cell) const {
        if (shiftsRows()) return {cell.x - skew(cell.y), cell.y};
        return {cell.x, shiftsColumns() ? cell.y - skew(cell.x) : cell.y};
    }
    Cell cellOf(Axial a) const {
        if (shiftsRows()) return {a.q + skew(a.r), a.r};
        return {a.q, shiftsColumns() ? a.r + skew(a.q) : a.r};
    }
    Axial offset(int direction) const {
        static constexpr std::array<Axial, 8> square{
            {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
        static constexpr std::array<Axial, 6> hex{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
        return isHex() ? hex[direction] : square[direction];
    }
    /// May lie outside the map.
    Cell neighbour(Cell cell, int direction) const { return cellOf(axial(cell) + offset(direction)); }
    /// The direction from one cell to its neighbour, or -1 if they are not neighbours.
    int directionTo(Cell from, Cell to) const;
    /// The same, but -1 for a diagonal too.
    int sideTowards(Cell from, Cell to) const {
        const int direction = directionTo(from, to);
        return direction < sideCount() ? direction : -1;
    }

    Point centre(Cell cell) const {
        if (shiftsRows()) return {cell.x + (isShifted(cell.y) ? 0.5 : 0.0), cell.y * hexRowSpacing};
        if (shiftsColumns()) return {cell.x * hexRowSpacing, cell.y + (isShifted(cell.x) ? 0.5 : 0.0)};
        return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
    }
    /// The cell with the nearest centre, which may lie outside the map. Where hexes are drawn with another outline,
    /// `hexSlope` says how steep their slanted sides are against a regular hex's: 0 for bricks, and 3 for diamonds.
    Cell cellAt(Point point, double hexSlope = 1) const;
    /// From a centre to the centre of its neighbour.
    Point towards(int direction) const { return centre(neighbour({}, direction)) - centre({}); }
    /// From a centre to a corner. Side `s` runs from corner `s` to corner `s + 1`.
    Point corner(int index) const;
    /// The cells that may overlap a box, whether or not they are on the map.
    CellRect cellsIn(Point topLeft, Point bottomRight) const;
    /// The top left and bottom right of a box that holds the cells whole.
    std::array<Point, 2> boxOf(CellRect cells) const;

    bool operator==(const Grid&) const = default;

private:
    bool shiftsEven() const { return shape == Shape::HexEvenR || shape == Shape::HexEvenQ; }
    bool isShifted(int line) const { return ((line & 1) == 0) == shiftsEven(); }
    int skew(int line) const { return (line + (shiftsEven() ? 1 : 0)) >> 1; }
};

} // namespace cairn
