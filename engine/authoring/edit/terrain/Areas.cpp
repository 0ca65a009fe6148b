#include "engine/authoring/edit/terrain/Areas.h"

#include "engine/authoring/edit/terrain/BarrierEdits.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

#include <queue>

namespace cairn {

CellRect rectBetween(Cell corner, Cell opposite) {
    return CellRect::of(corner).united(CellRect::of(opposite));
}

CellEllipse::CellEllipse(const Grid& grid, CellRect box) : grid_(grid) {
    const auto [first, last] = grid.boxOf(box);
    middle_ = (first + last) * 0.5;
    // A little less than the box, or small circles would come out square.
    radii_ = (last - first) * 0.5 - Point{0.1, 0.1};
}

bool CellEllipse::contains(Cell cell) const {
    const Point away = grid_.centre(cell) - middle_, scaled{away.x / radii_.x, away.y / radii_.y};
    return dot(scaled, scaled) <= 1;
}

CellSet ellipseCells(const Grid& grid, CellRect box, const Progress& progress) {
    const CellEllipse ellipse(grid, box);
    const CellRect onMap = box.clipped(grid.bounds());
    CellSet cells;
    onMap.forEach([&](Cell cell) {
        if (cell.x == onMap.left) report(progress, cell.y - onMap.top, onMap.height());
        if (ellipse.contains(cell)) cells.insert(cell);
    });
    return cells;
}

CellSet patchAround(const Level& level, Cell start, const PatchRule& rule, const Progress& progress) {
    const Grid& grid = level.grid;
    const LayerMask shown = ~hiddenLayers(level);
    const auto lookOf = [&](Cell cell) -> std::pair<const Layer*, int> {
        const ColumnView column = level.columns.at(cell);
        const int floor = rule.floors.floorIn(column);
        if (floor < 0) return {nullptr, maxHeight + (visibleFloor(column, rule.floors.slice) < 0 ? 1 : 2)};
        return {rule.likeness == Likeness::Height ? nullptr : level.terrainOf(column[floor].layers & shown),
                rule.likeness == Likeness::Terrain ? 0 : column[floor].top};
    };
    const auto wanted = lookOf(start);
    const bool walled = level.columns.hasBarriers();
    CellSet patch;
    std::vector<bool> seen(grid.bounds().area());
    std::queue<Cell> open;
    const auto visit = [&](Cell cell) {
        if (!grid.contains(cell) || seen[grid.bounds().indexOf(cell)]) return;
        seen[grid.bounds().indexOf(cell)] = true;
        if (lookOf(cell) == wanted && (!rule.within || rule.within->contains(cell))) open.push(cell);
    };
    visit(start);
    for (std::size_t count = 1; !open.empty(); ++count, open.pop()) {
        if (count > rule.limit) return {};
        if (count % chunkCells == 0) report(progress, count, seen.size());
        patch.insert(open.front());
        for (int side = 0; side < grid.sideCount(); ++side)
            if (!walled || (barrierLayersAt(level, {open.front(), side}, rule.floors) & shown) == 0)
                visit(grid.neighbour(open.front(), side));
    }
    return patch;
}

} // namespace cairn
