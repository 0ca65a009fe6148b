#include "engine/authoring/edit/terrain/CellRule.h"

#include "engine/authoring/edit/terrain/Distances.h"

namespace cairn {
namespace {

const Span* surfaceUnder(const Level& level, Cell cell, const FloorChoice& floors) {
    const ColumnView column = level.columns.at(cell);
    const int floor = floors.floorIn(column);
    return floor < 0 ? nullptr : &column[floor];
}

bool hasTerrain(const Level& level, const Span& span, CellRule::Terrain terrain) {
    if (terrain != ' ' && (span.layers & layerMask(terrain)) == 0) return false;
    const Layer* layer = level.terrainOf(span.layers);
    return (layer ? layer->key : ' ') == terrain;
}

int slopeAt(const Level& level, Cell cell, int height, std::optional<int> slice) {
    int steepest = 0;
    for (int side = 0; side < level.grid.sideCount(); ++side)
        if (const Span* beside = surfaceUnder(level, level.grid.neighbour(cell, side), {slice, height}))
            steepest = std::max(steepest, std::abs(beside->top - height));
    return steepest;
}

} // namespace

CellSet cellsByRule(const Level& level, const CellRule& rule, const Progress& progress) {
    const auto isIn = [](const CellRule::Range& range, int value) {
        return value >= range.first && value <= range.second;
    };
    CellSet chosen, sources, near;
    level.grid.bounds().forEach([&](Cell cell) {
        if (cell.x == 0) report(stage(progress, 0, 0.6), cell.y, level.grid.height);
        const Span* span = surfaceUnder(level, cell, rule.floors);
        if (span && rule.near && hasTerrain(level, *span, *rule.near)) sources.insert(cell);
        if (span && (!rule.height || isIn(*rule.height, span->top)) &&
            (!rule.terrain || hasTerrain(level, *span, *rule.terrain)) &&
            (!rule.slope || isIn(*rule.slope, slopeAt(level, cell, span->top, rule.floors.slice))))
            chosen.insert(cell);
    });
    if (!rule.near) return chosen;
    for (const Nearby& each : nearestAmong(level.grid, sources, rule.reach, nullptr, stage(progress, 0.6, 1)))
        near.insert(each.cell);
    return near.within(chosen);
}

} // namespace cairn
