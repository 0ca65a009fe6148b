#include "engine/authoring/bake/BakeWindow.h"

namespace cairn {

void BakeWindow::load(const Level& level, const Agent& agent, const TerrainTable& terrain, CellRect box) {
    grid = level.grid;
    mobility = agent.mobility;
    cells = box;
    surfaces.clear();
    surfaces.reserve(box.area());
    columnStart.clear();
    columnStart.reserve(box.area() + 1);
    box.forEach([&](Cell cell) {
        columnStart.push_back(count());
        const ColumnView spans = level.columns.at(cell);
        for (std::size_t floor = 0; floor < spans.size(); ++floor) {
            const Terrain ground = terrain.of(spans[floor].layers);
            const Gap gap = gapAbove(spans, floor);
            const Footing footing = ground.blocked                         ? Footing::BlockedTerrain
                                    : headroom(gap, gap) < mobility.height ? Footing::LowCeiling
                                                                           : Footing::Stands;
            surfaces.push_back({gap, ground.penalty, static_cast<std::int16_t>(cell.x),
                                static_cast<std::int16_t>(cell.y), static_cast<std::uint8_t>(floor), ground.blur,
                                footing});
        }
    });
    columnStart.push_back(count());
}

void BakeWindow::joinOnFoot() {
    for (int side = 0; side < grid.sideCount(); ++side)
        onFoot[side].assign(surfaces.size(), none);
    for (int side = 0; side < grid.sideCount() / 2; ++side) {
        std::vector<Index>& onward = onFoot[side];
        std::vector<Index>& back = onFoot[grid.oppositeSide(side)];
        for (Index from = 0; from < count(); ++from) {
            if (!surfaces[from].stands()) continue;
            forEachMove(from, grid.neighbour(surfaces[from].cell(), side), [&](Index to, MoveKind kind) {
                if (!isOnFoot(kind)) return;
                onward[from] = to;
                back[to] = from;
            });
        }
    }
}

} // namespace cairn
