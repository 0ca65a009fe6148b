#include "engine/authoring/edit/terrain/Earthworks.h"

#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"
#include "engine/authoring/level/LayerNames.h"

namespace cairn {

int Slope::heightAt(Cell cell) const {
    const double along = nearestAlong(grid.centre(cell), grid.centre(from.cell()), grid.centre(to.cell()));
    return static_cast<int>(std::floor(from.z + (to.z - from.z) * along + 0.5));
}

int Slope::steepestStep() const {
    const Point run = grid.centre(to.cell()) - grid.centre(from.cell());
    if (from.cell() == to.cell()) return 0;
    double steepest = 0;
    for (int direction = 0; direction < grid.directionCount(); ++direction)
        steepest = std::max(steepest, dot(grid.towards(direction), run) / dot(run, run) * std::abs(to.z - from.z));
    return static_cast<int>(std::ceil(steepest - 1e-9));
}

ColumnMap::Edit flattenTo(int height, FloorChoice choice) {
    return [set = setHeight(height, choice)](Cell cell, Column& column) {
        if (!column.empty()) set(cell, column);
    };
}

ColumnMap::Edit smoothHeights(const Level& level, FloorChoice choice) {
    return [grid = level.grid, before = level.columns, choice](Cell cell, Column& column) {
        const int floor = choice.floorIn(column);
        if (floor < 0) return;
        const int own = column[floor].top;
        double rise = 0;
        int count = 1;
        for (int side = 0; side < grid.sideCount(); ++side) {
            const ColumnView beside = before.at(grid.neighbour(cell, side));
            const int nearest = FloorChoice{choice.slice, own}.floorIn(beside);
            if (nearest < 0) continue;
            rise += beside[nearest].top - own;
            ++count;
        }
        setSurfaceHeight(column, floor, own + static_cast<int>(std::lround(rise / count)));
    };
}

ColumnMap::Edit buildRamp(const Slope& slope, FloorChoice choice) {
    return [slope, choice](Cell cell, Column& column) { setHeight(slope.heightAt(cell), choice)(cell, column); };
}

ColumnMap::Edit buildBridge(const Level& level, const Slope& slope, int thickness, std::optional<char> key) {
    const auto paint = paintTerrain(level, key, {}, 0, guardedLayers(level));
    LayerMask water = 0;
    for (const Layer& layer : level.layers)
        water |= isWaterLayer(layer) || (layer.blocked && layer.low) ? layerMask(layer.key) : 0;
    return [=](Cell cell, Column& column) {
        const int top = slope.heightAt(cell);
        for (int floor = 0; floor < std::ssize(column); ++floor)
            if ((column[floor].layers & water) != 0 && column[floor].top <= top && column[floor].top >= top - thickness)
                setSurfaceHeight(column, floor, top - thickness - 1);
        const auto inTheWay =
            std::ranges::find_if(column, [&](const Span& span) { return span.bottom < top && span.top >= top; });
        if (inTheWay == column.end()) {
            layDeck(column, top - thickness, top, key ? layerMask(*key) : 0);
        } else if (inTheWay->top == top) {
            Column alone{*inTheWay};
            paint(cell, alone);
            *inTheWay = alone.front();
        }
    };
}

ColumnMap::Edit digTunnel(const Slope& slope, int walkerHeight, LayerMask layers) {
    return [slope, layers, headroom = walkerHeight + slope.steepestStep()](Cell cell, Column& column) {
        const int floor = slope.heightAt(cell);
        carveGap(column, floor, floor + headroom, layers);
    };
}

ColumnMap::Edit buildStairs(const Slope& slope, int walkerHeight, LayerMask layers) {
    return [slope, layers, cutOpening = digTunnel(slope, walkerHeight, layers)](Cell cell, Column& column) {
        cutOpening(cell, column);
        layDeck(column, std::min(slope.from.z, slope.to.z), slope.heightAt(cell), layers);
    };
}

std::optional<Spot> otherStorey(const Level& level, Spot from, Cell to) {
    std::optional<Spot> found;
    for (const Span& span : level.columns.at(to)) {
        if (std::abs(span.top - from.z) > 1) found = {to.x, to.y, span.top};
        if (found && found->z > from.z) break;
    }
    return found;
}

} // namespace cairn
