#pragma once

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/route/DrawnLine.h"

#include <functional>

namespace cairn {

/// Follows a leg's drawn line from its start, on which the agent can stand, to the first cell that cannot be entered.
/// `looksAt` is told of every cell that the answer depends on.
Obstacle firstObstacleOnLeg(const OpenGraph& view, const DrawnLine& line, const std::vector<Place>& leg,
                            const std::function<void(Cell)>& looksAt);

/// The leg's points before that cell, and then the last surface that the agent gets to.
std::vector<Place> lineBeforeObstacle(const OpenGraph& view, const DrawnLine& line, const std::vector<Place>& leg);

} // namespace cairn
