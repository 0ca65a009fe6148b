#pragma once

#include "engine/runtime/graph/OpenGraph.h"

#include <limits>

namespace cairn {

inline constexpr double noWay = std::numeric_limits<double>::infinity();

/// A position anywhere within a node's cell.
struct Stance {
    NodeId node = noNode;
    Point point;
    bool operator==(const Stance&) const = default;
};

inline Stance stanceAtCentre(const Grid& grid, NodeId node) {
    return {node, grid.centre(cellOf(node))};
}

/// The cost of going straight, with true lengths (10 for a cell), step surcharges, and the extra cost of each cell that
/// it enters. It is `noWay` unless each cell is joined to the next by a walk or step, none halts, and the line keeps
/// the agent's `bodyRadius` from every side that no walk or step crosses. An end that is itself nearer to a wall may
/// leave it or follow it, and along a single move the body squeezes through.
double straightWalkCost(const OpenGraph& view, Stance from, Stance to);

/// The same from centre to centre.
inline double straightWalkCost(const OpenGraph& view, NodeId from, NodeId to) {
    return straightWalkCost(view, stanceAtCentre(view.graph().grid(), from), stanceAtCentre(view.graph().grid(), to));
}

} // namespace cairn
