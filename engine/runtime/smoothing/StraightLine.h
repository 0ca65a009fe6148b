#pragma once

#include "engine/runtime/graph/OpenGraph.h"

#include <limits>
#include <optional>

namespace cairn {

class EvenGround;

inline constexpr double noWay = std::numeric_limits<double>::infinity();

/// `straightLineCost` for those who compare many costs.
double straightLineCostOrNoWay(const OpenGraph& view, NodeId from, NodeId to, const EvenGround* even);

/// The cost of going straight from one centre to another, step surcharges included, in the contract's units (10 for a
/// side). Nothing unless every cell on the way is joined to the next by a walk or step, and none halts. Each cell
/// that it enters adds its extra cost. The graph's `even` table gives the same answer sooner, where the view is plain.
inline std::optional<double> straightLineCost(const OpenGraph& view, NodeId from, NodeId to,
                                              const EvenGround* even = nullptr) {
    const double cost = straightLineCostOrNoWay(view, from, to, even);
    return cost == noWay ? std::nullopt : std::optional(cost);
}

} // namespace cairn
