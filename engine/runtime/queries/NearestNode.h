#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

/// The open surface where the agent can stand that is nearest to a position, measured in the level's own units along
/// all three axes. It lies at most `range` cells away, seen from above. Without a height, only that distance counts,
/// and the higher of two wins. `noNode` if there is none.
NodeId nearestNode(const OpenGraph& view, Point point, std::optional<double> height, double range);

} // namespace cairn
