#include "engine/level/LevelCounts.h"

namespace cairn {

LevelCounts countLevel(const Level& level) {
    LevelCounts counts;
    for (const auto& chunk : level.columns.chunks()) {
        for (int index = 0; index < chunkCells; ++index)
            counts.columns += chunk->at(index).empty() ? 0 : 1;
        counts.surfaces += chunk->spans.size();
        for (const Span& span : chunk->spans)
            forEachLayerBit(span.layers, [&](int bit) { ++counts.byLayerBit[bit]; });
    }
    return counts;
}

} // namespace cairn
