#pragma once

#include "engine/authoring/level/CellSet.h"
#include "engine/runtime/grid/Grid.h"

namespace cairn {

/// A turn is a quarter on squares and a sixth on hexes.
enum class Turn : std::uint8_t { FlipAcross, FlipDown, Clockwise, Anticlockwise };

/// Flips, turns and shifts cells in axial coordinates, so those that touched still touch.
struct Placement {
    Axial alongQ{1, 0}; ///< what a step in q becomes
    Axial alongR{0, 1};
    Axial shift = {};
    int rise = 0; ///< added to every height

    Axial operator()(Axial a) const {
        return Axial{a.q * alongQ.q + a.r * alongR.q, a.q * alongQ.r + a.r * alongR.r} + shift;
    }
    Cell cellOn(const Grid& target, const Grid& source, Cell cell) const {
        return target.cellOf((*this)(source.axial(cell)));
    }
    Placement inverse() const;
    /// This, and then a turn about the origin.
    Placement then(Turn turn, const Grid& grid) const;
    /// This, and then the other.
    Placement then(const Placement& after) const;
    bool mirrors() const { return alongQ.q * alongR.r < alongR.q * alongQ.r; }
    bool turnsLike(const Placement& other) const { return alongQ == other.alongQ && alongR == other.alongR; }
    /// What a direction becomes, in degrees clockwise from +x.
    double facingOn(const Grid& target, const Grid& source, double facing) const;
    /// The same turns, shifted so that `from` lands on `to`.
    Placement pinned(Axial from, Axial to) const { return {alongQ, alongR, shift + to - (*this)(from), rise}; }
};

/// Turns the cells about their middle, as nearly as the grid allows. A second flip undoes the first.
Placement turnInPlace(const Grid& grid, const CellSet& cells, Turn turn);

} // namespace cairn
