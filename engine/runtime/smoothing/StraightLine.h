#pragma once

#include "engine/runtime/smoothing/Stance.h"

#include <limits>

namespace cairn {

inline constexpr double noWay = std::numeric_limits<double>::infinity();

/// The cost of going straight, with true lengths (10 for a cell), step surcharges, and the extra cost of each cell that
/// it enters. It is `noWay` unless each cell is joined to the next by a walk or step, none halts, and the line keeps
/// `radius` from every side that no walk or step crosses. An end that is itself nearer to a wall may leave it or follow
/// it. Along a single move, the body squeezes through.
double straightWalkCost(const OpenGraph& view, const Stance& from, const Stance& to, double radius);

/// The same with the agent's `bodyRadius`.
inline double straightWalkCost(const OpenGraph& view, const Stance& from, const Stance& to) {
    return straightWalkCost(view, from, to, view.graph().mobility().bodyRadius);
}

/// The same from centre to centre.
inline double straightWalkCost(const OpenGraph& view, NodeId from, NodeId to) {
    return straightWalkCost(view, stanceAtCentre(view.graph().grid(), from), stanceAtCentre(view.graph().grid(), to));
}

} // namespace cairn
