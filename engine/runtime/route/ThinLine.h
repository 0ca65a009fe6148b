#pragma once

#include "engine/runtime/grid/Point.h"

#include <functional>
#include <vector>

namespace cairn {

/// A point that somebody drew.
struct InkPoint {
    Point point;
    double height = 0; ///< in steps of z
    bool fixed = false;
};

/// What a line may lose.
struct Wobble {
    double aside = 0;  ///< cells off a segment; going back along it counts half
    double height = 0; ///< steps above or below both of its ends
};

/// Whether one segment may stand for the points from one index to another.
using MayJoin = std::function<bool(std::size_t, std::size_t)>;

/// The indices of the points that give a line its shape: its ends, the fixed ones, and the corners without which it
/// would lose more than its wobble. None of them could be left out. Neighbours are always joined.
std::vector<std::size_t> thinLine(std::span<const InkPoint> line, Wobble wobble, const MayJoin& mayJoin = {});

} // namespace cairn
