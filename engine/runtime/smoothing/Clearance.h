#pragma once

#include "engine/runtime/smoothing/Stance.h"

namespace cairn {

/// Whether a body can follow a line past the walls. A line that crosses none comes nearest to them at its own ends or
/// at theirs, and a body is at most a cell wide, so only the corners of the cells that it crosses matter.
class Clearance {
public:
    /// Allows for rounding, so that a body may just touch.
    static constexpr double slack = 1e-4;

    /// It refers to the view and the ends.
    Clearance(const OpenGraph& view, double radius, const Stance& from, const Stance& to)
        : view_(view), radius_(radius), ends_{&from, &to} {}

    bool passes(NodeId node, int corner);

private:
    bool isAsNearAtEnd(int end, Point corner, double gap);
    int wallLength(int end, int side);

    const OpenGraph& view_;
    double radius_;
    std::array<const Stance*, 2> ends_;
    std::array<std::array<int, 4>, 2> wallLengths_{}; ///< by end and side; 0 until it is known
};

} // namespace cairn
