#pragma once

// The surfaces that a large agent covers. A body is named by the top left one.

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// The cells under a body, whether or not they are all on the map.
inline CellRect cellsUnder(const NavGraph& graph, NodeId body) {
    const Cell corner = cellOf(body);
    return {corner.x, corner.y, corner.x + graph.mobility().size, corner.y + graph.mobility().size};
}

/// The surface that is level with this one, so many cells away. Either may be `noNode`.
NodeId levelWith(const NavGraph& graph, NodeId surface, int side, int cells = 1);
/// `noNode` where the body does not fit.
NodeId surfaceUnder(const NavGraph& graph, NodeId body, int right, int down);
/// `body` may be `noNode`, which covers nothing.
bool bodyCovers(const NavGraph& graph, NodeId body, NodeId surface);

/// Whether `test` accepts any of a body's surfaces, which it gets row by row. Where the body does not fit, some are
/// `noNode`.
template <class Test>
bool anySurfaceUnder(const NavGraph& graph, NodeId body, Test test) {
    const int size = graph.mobility().size;
    for (int down = 0; down < size; ++down) {
        NodeId surface = body = levelWith(graph, body, 1, std::min(down, 1));
        for (int right = 0; right < size; ++right) {
            surface = levelWith(graph, surface, 0, std::min(right, 1));
            if (test(surface)) return true;
        }
    }
    return false;
}

} // namespace cairn
