#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

/// The cost of going straight from one centre to another, step surcharges included, in the contract's units (10 for a
/// side). Nothing unless every cell on the way is joined to the next by a walk or step.
std::optional<double> straightLineCost(const OpenGraph& view, NodeId from, NodeId to);

} // namespace cairn
