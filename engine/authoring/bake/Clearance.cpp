#include "engine/authoring/bake/Clearance.h"

#include "engine/runtime/graph/Obstacle.h"

namespace cairn {
namespace {

bool isAtWall(const BakeWindow& window, BakeWindow::Index index) {
    const BakeWindow::Surface& here = window.surfaces[index];
    for (int side = 0; side < window.grid.sideCount(); ++side) {
        bool open = window.onFoot[side][index] != BakeWindow::none;
        for (auto [other, end] = window.column(window.grid.neighbour(here.cell(), side)); !open && other < end;
             ++other) {
            const BakeWindow::Surface& there = window.surfaces[other];
            open = there.stands() && movesEitherWay(window.mobility, here.gap, there.gap);
        }
        if (!open) return true;
    }
    return false;
}

} // namespace

void keepClearOfWalls(BakeWindow& window) {
    if (window.mobility.radius == 0) return;
    std::vector<BakeWindow::Index> ring, next;
    for (BakeWindow::Index index = 0; index < window.count(); ++index)
        if (window.surfaces[index].stands() && isAtWall(window, index)) ring.push_back(index);

    for (int distance = 0; distance < window.mobility.radius; ++distance) {
        for (const BakeWindow::Index index : ring) {
            if (!window.surfaces[index].stands()) continue;
            window.surfaces[index].footing = Footing::TooNarrow;
            for (int side = 0; side < window.grid.sideCount(); ++side)
                if (const auto beside = window.onFoot[side][index]; beside != BakeWindow::none) next.push_back(beside);
        }
        ring = std::exchange(next, {});
    }
    window.joinOnFoot();
}

} // namespace cairn
