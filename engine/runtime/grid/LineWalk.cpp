#include "engine/runtime/grid/LineWalk.h"

namespace cairn {

LineWalk::LineWalk(const Grid& grid, Cell from, Cell to, Lean lean)
    : grid_(grid), position_(grid.axial(from)), end_(grid.axial(to)), lean_(lean) {
    for (int side = 0; side < grid.sideCount(); ++side) {
        const std::int64_t towards = doubledDot(end_, grid.offset(side)) - doubledDot(position_, grid.offset(side));
        if (towards > 0) exits_[exitCount_++] = {side, 1, towards};
    }
}

LineWalk::Crossing LineWalk::next() {
    int first = 0, tie = -1;
    for (int i = 1; i < exitCount_; ++i) {
        const std::int64_t order =
            exits_[i].numerator * exits_[first].denominator - exits_[first].numerator * exits_[i].denominator;
        if (order < 0) {
            first = i;
            tie = -1;
        } else if (order == 0) {
            tie = i;
        }
    }
    Crossing crossing{exits_[first].side};
    crossing.at = static_cast<double>(exits_[first].numerator) / static_cast<double>(exits_[first].denominator);
    if (tie >= 0) {
        int left = exits_[first].side, right = exits_[tie].side;
        if ((left + 1) % grid_.sideCount() != right) std::swap(left, right);
        crossing.tied = grid_.isHex();
        crossing.corner = !grid_.isHex();
        crossing.side = crossing.tied && lean_ == Lean::Right ? right : left;
        if (crossing.corner) move(right);
    }
    move(crossing.side);
    return crossing;
}

std::int64_t LineWalk::doubledDot(Axial a, Axial b) const {
    const std::int64_t q = a.q, r = a.r;
    return 2 * (q * b.q + r * b.r) + (grid_.isHex() ? q * b.r + r * b.q : 0);
}

void LineWalk::move(int side) {
    const Axial step = grid_.offset(side);
    position_ = position_ + step;
    for (int i = 0; i < exitCount_; ++i)
        exits_[i].numerator += doubledDot(step, grid_.offset(exits_[i].side));
}

std::vector<Cell> cellsAlong(const Grid& grid, Cell from, Cell to) {
    std::vector<Cell> cells{from};
    for (LineWalk walk(grid, from, to); !walk.done();) {
        if (const auto crossing = walk.next(); crossing.corner)
            cells.push_back(grid.neighbour(cells.back(), crossing.side));
        cells.push_back(walk.cell());
    }
    return cells;
}

} // namespace cairn
