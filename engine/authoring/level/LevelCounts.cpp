#include "engine/authoring/level/LevelCounts.h"

namespace cairn {

namespace {

void addSurface(LevelCounts& counts, std::size_t floor, int top, LayerMask layers) {
    counts.lowest = counts.surfaces == 0 ? top : std::min(counts.lowest, top);
    counts.highest = counts.surfaces == 0 ? top : std::max(counts.highest, top);
    ++counts.surfaces;
    counts.columns += floor == 0 ? 1 : 0;
    forEachLayerBit(layers, [&](int bit) { ++counts.byLayerBit[bit]; });
}

void addBarrier(LevelCounts& counts, LayerMask layer) {
    ++counts.barriers;
    forEachLayerBit(layer, [&](int bit) { ++counts.barriersByLayerBit[bit]; });
}

} // namespace

LevelCounts countLevel(const Level& level) {
    LevelCounts counts;
    for (const auto& chunk : level.columns.chunks())
        for (int index = 0; index < chunkCells; ++index)
            for (std::size_t floor = 0; const Span& span : chunk->at(index)) {
                addSurface(counts, floor++, span.top, span.layers);
                span.barriers.forEach([&](Barrier barrier) { addBarrier(counts, layerMask(barrier.key)); });
            }
    return counts;
}

LevelCounts countLevel(const NavGraph& graph) {
    LevelCounts counts;
    graph.grid().bounds().forEach([&](Cell cell) {
        for (int floor = 0, count = graph.floorCount(cell); floor < count; ++floor)
            addSurface(counts, floor, graph.spot(nodeId(cell, floor)).z, graph.layers(nodeId(cell, floor)));
    });
    for (const auto& chunk : graph.parts().chunks)
        for (const NavPage& page : chunk->floors)
            for (const NavBarrier barrier : page.barriers)
                addBarrier(counts, barrier.layer());
    return counts;
}

} // namespace cairn
