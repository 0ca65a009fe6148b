#include "engine/runtime/graph/ClosedSurfaces.h"

#include "engine/runtime/graph/BodyCells.h"
#include "engine/runtime/graph/Obstacle.h"

namespace cairn {

bool ClosedSurfaces::isClosed(NodeId surface) const {
    return conditions.isClosed(surface) && !bodyCovers(graph, start, surface);
}

NodeId ClosedSurfaces::alongSide(NodeId body, int side, int position) const {
    const int across = side < 2 ? graph.mobility().size - 1 : 0;
    return side % 2 == 0 ? surfaceUnder(graph, body, across, position) : surfaceUnder(graph, body, position, across);
}

bool ClosedSurfaces::bodyFits(NodeId body) const {
    if (body == noNode || !hasRoom(graph.surface(body).footing)) return false;
    return !anySurfaceUnder(graph, body, [this](NodeId surface) {
        return surface == noNode || isClosed(surface) || (graph.layers(surface) & doors) != 0;
    });
}

/// Out or in. A large body that cannot shift by one cell may still clear a ledge in a move of its own length.
bool ClosedSurfaces::hasMoveAcross(NodeId body, int side) const {
    const Grid& grid = graph.grid();
    const int size = graph.mobility().size;
    if (size > 1 && bodyFits(levelWith(graph, body, side))) return true;
    Cell beyond = cellOf(body);
    for (int away = 0; away < size; ++away)
        beyond = grid.neighbour(beyond, side);
    for (int floor = 0, count = graph.floorCount(beyond); floor < count; ++floor) {
        const NodeId other = nodeId(beyond, floor);
        if (!bodyFits(other)) continue;
        bool out = true, in = true;
        for (int position = 0; position < size; ++position) {
            const NodeId near = alongSide(body, side, position),
                         far = alongSide(other, grid.oppositeSide(side), position);
            const bool meet = near != noNode && far != noNode;
            out = out && meet && canCross(graph, near, far, doors);
            in = in && meet && canCross(graph, far, near, doors);
        }
        if (out || in) return true;
    }
    return false;
}

NodeId ClosedSurfaces::onFoot(NodeId body, int side) const {
    const NodeId next = levelWith(graph, body, side);
    if (!bodyFits(next)) return noNode;
    for (int position = 0; position < graph.mobility().size; ++position)
        for (const int end : {side, graph.grid().oppositeSide(side)})
            if (barriersMet(graph, alongSide(body, end, position), alongSide(next, end, position)).all != 0)
                return noNode;
    return next;
}

int ClosedSurfaces::roomAt(NodeId node, int wanted) const {
    const Grid& grid = graph.grid();
    const int reach = wanted == 0 ? 0 : wanted + graph.mobility().size - 1;
    if (!conditions.closesAnyIn(cellsUnder(graph, node).grown(reach).clipped(grid.bounds()))) return wanted;
    if (!bodyFits(node)) return -1;
    // Walks and steps go both ways, so a ring's neighbours are in it, in the ring before, or new.
    std::vector<NodeId> before, ring{node}, next;
    for (int steps = 0; steps < wanted; ++steps) {
        for (const NodeId at : ring) {
            for (int side = 0; side < grid.sideCount(); ++side) {
                if (!hasMoveAcross(at, side)) return steps;
                const NodeId beside = steps + 1 < wanted ? onFoot(at, side) : noNode;
                const auto lacks = [&](const std::vector<NodeId>& list) {
                    return std::ranges::count(list, beside) == 0;
                };
                if (beside != noNode && lacks(before) && lacks(ring) && lacks(next)) next.push_back(beside);
            }
        }
        before.swap(ring);
        ring.swap(next);
        next.clear();
    }
    return wanted;
}

bool ClosedSurfaces::allowLeap(NodeId from, NodeId to) const {
    const Grid& grid = graph.grid();
    const Axial way = grid.axial(cellOf(to)) - grid.axial(cellOf(from));
    const int cells = std::max(std::abs(way.q), std::abs(way.r));
    const int feet = std::max(graph.spot(from).z, graph.spot(to).z);
    for (int over = 1; over < cells; ++over) {
        const Cell cell = grid.cellOf(grid.axial(cellOf(from)) + Axial{way.q / cells * over, way.r / cells * over});
        const NodeId under = graph.surfaceHolding(cell, feet);
        if (under != noNode && graph.spot(under).z <= feet && isClosed(under)) return false;
    }
    return true;
}

} // namespace cairn
