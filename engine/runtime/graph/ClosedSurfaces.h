#pragma once

#include "engine/runtime/graph/Conditions.h"
#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// What the surfaces that conditions close take away with them. Unlike doors, they are not known to the bake, so this
/// looks at the ground around each node when it is asked.
struct ClosedSurfaces {
    const NavGraph& graph;
    const Conditions& conditions;
    LayerMask doors;
    NodeId start; ///< what the agent covers there is never closed

    /// The greatest radius, up to `wanted`, with which the agent can still stand on a node; -1 if its body covers a
    /// closed surface.
    int roomAt(NodeId node, int wanted) const;
    /// Whether a leap passes over none of them.
    bool allowLeap(NodeId from, NodeId to) const;

private:
    bool isClosed(NodeId surface) const;
    NodeId alongSide(NodeId body, int side, int position) const;
    bool bodyFits(NodeId body) const;
    bool hasMoveAcross(NodeId body, int side) const;
    NodeId onFoot(NodeId body, int side) const;
};

} // namespace cairn
