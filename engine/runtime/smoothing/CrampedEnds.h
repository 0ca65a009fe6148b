#pragma once

#include "engine/runtime/smoothing/Stance.h"

namespace cairn {

/// Allows for rounding, so that a body may just touch a wall. In cells.
inline constexpr double clearanceSlack = 1e-4;

/// The ends of a line, which may be nearer to a wall than the body's radius. It refers to them and to the view.
class CrampedEnds {
public:
    CrampedEnds(const OpenGraph& view, const Stance& from, const Stance& to) : view_(view), ends_{&from, &to} {}

    /// Whether an end is already as near as the line comes to a wall's corner, or to a straight wall that runs to it.
    bool excuse(Point corner);

private:
    bool isAsNearAtEnd(int end, Point corner, double gap);
    int wallLength(int end, int side);

    const OpenGraph& view_;
    std::array<const Stance*, 2> ends_;
    std::array<std::array<int, 4>, 2> wallLengths_{}; ///< by end and side; 0 until it is known
};

} // namespace cairn
