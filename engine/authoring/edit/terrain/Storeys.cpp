#include "engine/authoring/edit/terrain/Storeys.h"

#include <algorithm>
#include <set>

namespace cairn {

StoreyIndex::StoreyIndex(ColumnMap columns, const StoreyIndex& earlier, const Progress& progress)
    : columns_(std::move(columns)) {
    const auto &chunks = columns_.chunks(), &before = earlier.columns_.chunks();
    byChunk_.reserve(chunks.size());
    for (std::size_t chunk = 0; chunk < chunks.size(); ++chunk) {
        if (progress) progress(static_cast<double>(chunk) / static_cast<double>(chunks.size()));
        const bool known = chunk < before.size() && before[chunk] == chunks[chunk];
        byChunk_.push_back(known ? earlier.byChunk_[chunk] : stacksIn(*chunks[chunk]));
    }
}

StoreyIndex::Stacks StoreyIndex::stacksIn(const ColumnChunk& chunk) {
    Stacks stacks;
    for (int index = 0; index < chunkCells; ++index) {
        for (int upper = chunk.start[index] + 1; upper < chunk.start[index + 1]; ++upper) {
            const std::pair<int, int> gap(chunk.spans[upper].bottom, chunk.spans[upper - 1].top);
            if (stacks.gaps.empty() || stacks.gaps.back() != gap) stacks.gaps.push_back(gap);
            stacks.highestRoof = std::max<int>(stacks.highestRoof, chunk.spans[upper].top);
        }
    }
    std::ranges::sort(stacks.gaps);
    stacks.gaps.erase(std::unique(stacks.gaps.begin(), stacks.gaps.end()), stacks.gaps.end());
    return stacks;
}

std::vector<Storey> StoreyIndex::storeys(int headroom) const {
    std::set<std::pair<int, int>> gaps;
    int highestRoof = -maxHeight;
    for (const Stacks& stacks : byChunk_) {
        gaps.insert(stacks.gaps.begin(), stacks.gaps.end());
        highestRoof = std::max(highestRoof, stacks.highestRoof);
    }
    // Cutting at the lowest ceiling that is left shows as many floors as any cut can, and spares the most hillside.
    std::vector<Storey> found;
    for (const auto& [ceiling, floor] : gaps) {
        if (ceiling - floor < headroom) continue;
        if (found.empty() || floor > found.back().cut)
            found.push_back({floor, ceiling});
        else
            found.back().floor = std::max(found.back().floor, floor);
    }
    if (!found.empty()) found.push_back({highestRoof, maxHeight});
    return found;
}

int storeyAt(const std::vector<Storey>& storeys, int slice) {
    return static_cast<int>(std::ranges::upper_bound(storeys, slice, {}, &Storey::floor) - storeys.begin()) - 1;
}

} // namespace cairn
