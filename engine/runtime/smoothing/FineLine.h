#pragma once

#include "engine/runtime/smoothing/Stance.h"

namespace cairn {

/// A line between two stances on squares or hexes, in whole numbers. The cells that it crosses follow from how far
/// each centre lies aside of it, so they are the same whether it is walked cell by cell or in leaps. Cells are axial,
/// and count from the first.
template <int Sides>
struct FineLine {
    static constexpr bool isHex = Sides == 6;
    static constexpr std::int64_t unit = 3 << 18; ///< in a cell; corners lie on halves or thirds
    /// The sides out of a cell that face forwards.
    static constexpr int exitCount = Sides / 2;

    struct Fine {
        std::int64_t q = 0;
        std::int64_t r = 0;
    };

    FineLine(const Grid& grid, const Stance& from, const Stance& to)
        : origin(grid.axial(cellOf(from.node))), last(grid.axial(cellOf(to.node)) - origin), start(inCell(grid, from)) {
        const Fine end = inCell(grid, to);
        way = {last.q * unit + end.q - start.q, last.r * unit + end.r - start.r};
        for (int side = 0; side < Sides; ++side)
            steps[side] = asideOf(offset(side));
        for (int side = 0; side < Sides; ++side)
            corners[side] = (steps[turned(side, -1)] + steps[side]) / (isHex ? 3 : 2);
        for (int side = 0; side < Sides; ++side) {
            if (corners[side] < corners[turned(side, 1)] && corners[side] <= corners[turned(side, -1)])
                firstExit = side;
            if (steps[side] > steps[across]) across = side;
        }
        ahead = turned(across, -1);
        if (isHex && -steps[turned(across, -2)] < steps[ahead]) ahead = turned(across, -2);
    }

    static constexpr int turned(int side, int by) { return static_cast<int>((side + by + Sides + 0U) % Sides); }
    static Axial offset(int side) { return Grid{isHex ? Shape::HexOddR : Shape::Square4}.offset(side); }
    /// Twice the dot product, in true lengths.
    static std::int64_t along(Fine a, Axial b) {
        return 2 * (a.q * b.q + a.r * b.r) + (isHex ? a.q * b.r + a.r * b.q : 0);
    }

    /// How much farther to the right of the line such a move leads.
    std::int64_t asideOf(Axial move) const { return (way.q * move.r - way.r * move.q) * unit; }
    std::int64_t asideAtStart() const { return way.r * start.q - way.q * start.r; }
    /// How far aside a true distance of 1 is, for a line of this length.
    static double asidePerCell(double length) { return length * unit * unit / (isHex ? hexRowSpacing : 1); }
    /// How many rows that run `across` lie between a cell and the last.
    int rowsLeft(Axial cell) const {
        return (last.q - cell.q) * offset(across).r - (last.r - cell.r) * offset(across).q;
    }
    /// The share of the line that lies beyond a side of a cell.
    double shareBeyond(Axial cell, int side) const {
        const Fine centre{cell.q * unit - start.q, cell.r * unit - start.r};
        return 1 -
               static_cast<double>(along(centre, offset(side)) + unit) / static_cast<double>(along(way, offset(side)));
    }

    Axial origin;
    Axial last;
    Fine start;
    Fine way;
    std::array<std::int64_t, Sides> steps{};   ///< `asideOf` each side's move
    std::array<std::int64_t, Sides> corners{}; ///< and of the way from a centre to each corner
    int firstExit = 0;                         ///< the leftmost
    int across = 0;                            ///< the side that faces most to the right
    int ahead = 0;                             ///< the side that faces most forwards

private:
    /// A position on the cell's border, or beyond it on hexes of another outline, counts as just inside.
    static Fine inCell(const Grid& grid, const Stance& stance) {
        constexpr double inside = 0.49999;
        const Point away = stance.point - grid.centre(cellOf(stance.node));
        if (away == Point{}) return {};
        double reach = inside;
        for (int side = 0; side < Sides; ++side)
            reach = std::max(reach, dot(away, grid.towards(side)));
        const Point q = grid.towards(0), r = grid.towards(1);
        const double scale = inside / reach * unit / (q.x * r.y - q.y * r.x);
        return {std::llround((away.x * r.y - away.y * r.x) * scale),
                std::llround((q.x * away.y - q.y * away.x) * scale)};
    }
};

} // namespace cairn
