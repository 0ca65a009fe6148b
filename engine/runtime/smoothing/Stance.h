#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

/// A position anywhere within a node's cell.
struct Stance {
    NodeId node = noNode;
    Point point;
    bool operator==(const Stance&) const = default;
};

inline Stance stanceAtCentre(const Grid& grid, NodeId node) {
    return {node, grid.centre(cellOf(node))};
}

/// Whether one of the sides that meet at a corner of the node's cell is a wall, which no walk or step crosses.
bool wallEndsAt(const OpenGraph& view, NodeId node, int corner);

/// A position in the same cell, moved just so far that the agent's body is clear of the walls.
Point clearOfWalls(const OpenGraph& view, Stance stance);

} // namespace cairn
