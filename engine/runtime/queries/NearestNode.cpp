#include "engine/runtime/queries/NearestNode.h"

namespace cairn {

NodeId nearestNode(const OpenGraph& view, Point point, std::optional<double> height, double range) {
    const NavGraph& graph = view.graph();
    const Grid& grid = graph.grid();
    NodeId nearest = noNode;
    double least = std::numeric_limits<double>::infinity();
    for (int doublings = 0;; ++doublings) {
        const double reach = std::min(std::ldexp(1.0, doublings), range);
        const CellRect box =
            grid.cellsIn(point - Point{reach, reach}, point + Point{reach, reach}).clipped(grid.bounds());
        box.forEach([&](Cell cell) {
            const double across = distance(point, grid.centre(cell));
            if (across > range + 1e-7 || across >= least) return;
            for (int floor = graph.floorCount(cell); floor-- > 0;) {
                const NodeId node = nodeId(cell, floor);
                if (!graph.stands(node) || !view.isOpen(node)) continue;
                const double up =
                    height ? (graph.surface(node).gap.top - *height) * grid.heightUnit / grid.cellSize : 0;
                if (const double away = std::sqrt(across * across + up * up); away < least) {
                    least = away;
                    nearest = node;
                }
            }
        });
        if (least <= reach || reach >= range || box == grid.bounds()) return nearest;
    }
}

} // namespace cairn
