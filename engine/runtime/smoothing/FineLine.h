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

    struct Fine {
        std::int64_t q = 0;
        std::int64_t r = 0;
    };

    /// A side of the cells that faces forwards.
    struct Exit {
        /// The share of the line that lies beyond this side of a cell.
        double shareBeyond(Axial cell) const {
            return shareAtStart - (cell.q * normal.q + cell.r * normal.r) * perCell;
        }

        int side = 0;
        Axial offset;
        Axial normal; ///< what `along` makes of a cell's q and r
        std::int64_t aside = 0;
        double shareAtStart = 0;
        double perCell = 0;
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
            const bool isFirst = corners[side] < std::min(corners[turned(side, 1)], corners[turned(side, -1)] + 1);
            firstExit = isFirst ? side : firstExit;
            across = steps[side] > steps[across] ? side : across;
        }
        ahead = turned(across, -1);
        if (isHex && -steps[turned(across, -2)] < steps[ahead]) ahead = turned(across, -2);
        for (int turns = 0; turns < Sides / 2; ++turns) {
            const int side = turned(firstExit, turns);
            const Axial out = offset(side);
            const double perFine = 1 / static_cast<double>(std::max<std::int64_t>(along(way, out), 1));
            exits[turns] = {side,
                            out,
                            {static_cast<int>(along({1, 0}, out)), static_cast<int>(along({0, 1}, out))},
                            steps[side],
                            1 - static_cast<double>(unit - along(start, out)) * perFine,
                            unit * perFine};
        }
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
    bool joinsCentres() const { return (start.q | start.r) == 0 && way.q == last.q * unit && way.r == last.r * unit; }
    /// Whether the line is nearest to a corner of a cell somewhere between its ends.
    bool passesBy(Axial cell, int corner) const {
        const Axial both = offset(turned(corner, -1)) + offset(corner);
        constexpr std::int64_t part = unit / (Sides / 2);
        const Fine place{cell.q * unit + both.q * part - start.q, cell.r * unit + both.r * part - start.r};
        const auto forwards = [&](Fine move) {
            return static_cast<double>(move.q) * static_cast<double>(along(way, {1, 0})) +
                   static_cast<double>(move.r) * static_cast<double>(along(way, {0, 1}));
        };
        return forwards(place) > 0 && forwards(place) < forwards(way);
    }

    Axial origin;
    Axial last;
    Fine start;
    Fine way;
    std::array<std::int64_t, Sides> steps{};   ///< `asideOf` each side's move
    std::array<std::int64_t, Sides> corners{}; ///< and of the way from a centre to each corner
    std::array<Exit, Sides / 2> exits{};       ///< from the left
    int firstExit = 0;
    int across = 0; ///< the side that faces most to the right
    int ahead = 0;  ///< the side that faces most forwards

private:
    /// A position on the cell's border, or beyond it on hexes of another outline, counts as just inside.
    static Fine inCell(const Grid& grid, const Stance& stance) {
        const Point away = stance.point - grid.centre(cellOf(stance.node));
        return away == Point{} ? Fine{} : inCell(grid, away);
    }

    static Fine inCell(const Grid& grid, Point away) {
        constexpr double inside = 0.49999;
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
