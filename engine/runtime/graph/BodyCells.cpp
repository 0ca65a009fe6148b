#include "engine/runtime/graph/BodyCells.h"

namespace cairn {

NodeId levelWith(const NavGraph& graph, NodeId surface, int side, int cells) {
    for (; cells > 0 && surface != noNode; --cells) {
        const Gap here = graph.surface(surface).gap;
        const Cell beside = graph.grid().neighbour(cellOf(surface), side);
        surface = noNode;
        for (int floor = 0, count = graph.floorCount(beside); floor < count; ++floor)
            if (const NavSurface& there = graph.surface(nodeId(beside, floor));
                bears(there.footing) && classifyMove(graph.mobility(), here, there.gap).onFoot())
                surface = nodeId(beside, floor);
    }
    return surface;
}

NodeId surfaceUnder(const NavGraph& graph, NodeId body, int right, int down) {
    return levelWith(graph, levelWith(graph, body, 0, right), 1, down);
}

bool bodyCovers(const NavGraph& graph, NodeId body, NodeId surface) {
    const Cell cell = cellOf(surface), corner = cellOf(body);
    return body != noNode && cellsUnder(graph, body).contains(cell) &&
           surfaceUnder(graph, body, cell.x - corner.x, cell.y - corner.y) == surface;
}

} // namespace cairn
