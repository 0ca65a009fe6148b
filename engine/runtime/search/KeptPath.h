#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

/// The first point of a path, smoothed or not, that the agent cannot get to from the one before; 0 if it cannot stand
/// on the first. The path may come from an earlier graph. `moves` has one fewer than `points`.
std::optional<std::size_t> firstBlocked(const OpenGraph& view, std::span<const Spot> points,
                                        std::span<const MoveKind> moves);

} // namespace cairn
