#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

struct Connection {
    bool yes = false;
    std::size_t visited = 0; ///< the surfaces that it took to tell
};

/// Whether any path leads from one surface to the other. Either may be `noNode`.
Connection connects(const OpenGraph& view, NodeId from, NodeId to);

/// Whether there is a path now, and none once these surfaces are closed too. If a short way leads round them, it looks
/// no farther, wherever the two ends are.
Connection wouldCut(const OpenGraph& view, NodeId from, NodeId to, std::span<const NodeId> built);

} // namespace cairn
