#include "engine/runtime/grid/StepTowards.h"

namespace cairn {

Cell stepTowards(const Grid& grid, Cell from, Cell to) {
    const Axial way = grid.axial(to) - grid.axial(from);
    for (int side = 0; side < grid.sideCount() && from != to; ++side) {
        // The way is so many steps in each of two neighbouring directions.
        Axial one = grid.offset(side), other = grid.offset(side + 1 < grid.sideCount() ? side + 1 : 0);
        int ones = way.q * other.r - way.r * other.q, others = one.q * way.r - one.r * way.q;
        if (ones < 0 || others < 0) continue;
        if (grid.shape == Shape::Square8) {
            if (ones < others) {
                std::swap(one, other);
                std::swap(ones, others);
            }
            other = one + other;
            ones -= others;
        }
        // The multiples of the golden ratio spread evenly, so every stretch gets its share of both.
        const auto steps = static_cast<std::uint32_t>(ones + others), dither = steps * 0x9E3779B9U;
        const bool takesOther = static_cast<int>(std::uint64_t{dither} * steps >> 32) < others;
        return grid.cellOf(grid.axial(from) + (takesOther ? other : one));
    }
    return from;
}

} // namespace cairn
