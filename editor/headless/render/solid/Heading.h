#pragma once

#include "engine/runtime/grid/Grid.h"

#include <limits>

namespace cairn {

/// A direction along the ground, prepared for following many parallel lines from cell to cell.
class Heading {
public:
    struct Exit {
        double distance = std::numeric_limits<double>::max();
        int side = 0;
    };

    /// `direction` has length 1. The grid must outlive it.
    Heading(const Grid& grid, Point direction) : grid_(&grid), direction_(direction) {
        for (int side = 0; side < grid.sideCount(); ++side)
            if (const double speed = dot(grid.towards(side), direction); speed > 1e-9)
                gates_[gateCount_++] = {grid.towards(side), 1 / speed, side};
    }

    Point direction() const { return direction_; }

    /// Where the line that starts at `from` leaves a cell that it crosses.
    Exit exitOf(Cell cell, Point from) const {
        const Point offset = from - grid_->centre(cell);
        Exit nearest;
        for (int index = 0; index < gateCount_; ++index) {
            const Gate& gate = gates_[index];
            const double distance = (0.5 - dot(gate.normal, offset)) * gate.slowness;
            if (distance < nearest.distance) nearest = {distance, gate.side};
        }
        return nearest;
    }

private:
    struct Gate {
        Point normal;
        double slowness = 0;
        int side = 0;
    };

    const Grid* grid_;
    Point direction_;
    std::array<Gate, maxSides> gates_{};
    int gateCount_ = 0;
};

} // namespace cairn
