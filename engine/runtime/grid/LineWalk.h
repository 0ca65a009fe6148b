#pragma once

#include "engine/runtime/grid/Grid.h"

#include <vector>

namespace cairn {

/// Which side a line takes where it meets a corner of the hex grid or runs along a border.
enum class Lean : std::uint8_t { Left, Right };

/// Steps through the cells that the straight line between two centres crosses, in exact whole numbers.
class LineWalk {
public:
    struct Crossing {
        int side = 0;        ///< the side through which the line leaves the cell
        bool corner = false; ///< on squares: it leaves through the corner between `side` and the next side
        bool tied = false;   ///< on hexes: the other lean would have left through another side
        double at = 0;       ///< how far along the line, from 0 to 1
    };

    LineWalk(const Grid& grid, Cell from, Cell to, Lean lean = Lean::Left);

    bool done() const { return position_ == end_; }
    Cell cell() const { return grid_.cellOf(position_); }
    /// Moves into the next cell.
    Crossing next();

private:
    struct Exit {
        int side = 0;
        std::int64_t numerator = 1; ///< the line meets this side at numerator / denominator
        std::int64_t denominator = 1;
    };

    std::int64_t doubledDot(Axial a, Axial b) const;
    void move(int side);

    const Grid& grid_;
    Axial position_;
    Axial end_;
    Lean lean_;
    std::array<Exit, 3> exits_{};
    int exitCount_ = 0;
};

/// A chain of cells from one to the other, both included, in which each shares a side with the next.
std::vector<Cell> cellsAlong(const Grid& grid, Cell from, Cell to);

} // namespace cairn
