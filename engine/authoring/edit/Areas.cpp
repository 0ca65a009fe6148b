#include "engine/authoring/edit/Areas.h"

#include "engine/authoring/edit/LayerGuards.h"

#include <queue>

namespace cairn {

CellRect rectBetween(Cell corner, Cell opposite) {
    return CellRect::of(corner).united(CellRect::of(opposite));
}

CellSet ellipseCells(const Grid& grid, CellRect box, const Progress& progress) {
    const auto [first, last] = grid.boxOf(box);
    // A little less than the box, or small circles would come out square.
    const Point middle = (first + last) * 0.5, radii = (last - first) * 0.5 - Point{0.1, 0.1};
    const CellRect onMap = box.clipped(grid.bounds());
    CellSet cells;
    onMap.forEach([&](Cell cell) {
        if (cell.x == onMap.left) report(progress, cell.y - onMap.top, onMap.height());
        const Point away = grid.centre(cell) - middle, scaled{away.x / radii.x, away.y / radii.y};
        if (dot(scaled, scaled) <= 1) cells.insert(cell);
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
            visit(grid.neighbour(open.front(), side));
    }
    return patch;
}

} // namespace cairn
