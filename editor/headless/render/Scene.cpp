#include "editor/headless/render/Scene.h"

#include "editor/headless/render/Overlay.h"

namespace cairn {
namespace {

template <class Chunks>
std::vector<CellRect> replacedChunks(const ChunkLayout& layout, const Chunks& before, const Chunks& after) {
    std::vector<CellRect> boxes;
    for (int chunk = 0; chunk < layout.count(); ++chunk)
        if (before[chunk] != after[chunk]) boxes.push_back(layout.cellsOf(chunk));
    return boxes;
}

bool sameSetting(const Scene& before, const Scene& after) {
    const Level &old = *before.level, &now = *after.level;
    const Overlay* overlay = after.options.overlay;
    return before.options == after.options && before.background == after.background &&
           before.backdrop == after.backdrop && old.grid == now.grid && old.layers == now.layers &&
           old.blur.edgePenalty == now.blur.edgePenalty && old.agents[before.agent] == now.agents[after.agent] &&
           (!after.needsGraph() || !before.graph == !after.graph) &&
           !(overlay && overlay->repaints && overlay->repaints(before, after));
}

} // namespace

bool Scene::needsGraph() const {
    return options.edges || (options.overlay && options.overlay->needsGraph);
}

int Scene::reachOfEdges() const {
    return options.edges && graph && leaps(graph->mobility()) ? graph->mobility().leap + 1 : 0;
}

std::pair<int, int> Scene::shadedRange() const {
    const auto [lowest, highest] = level->columns.heightRange();
    const auto outwards = [](int height, int least) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(height, least))));
    };
    return {lowest > 16 ? outwards(lowest + 1, 1) / 2 : -outwards(-lowest, 4), outwards(highest, 16)};
}

std::optional<std::vector<CellRect>> changedCells(const Scene& before, const Scene& after) {
    if (!before.level || !sameSetting(before, after)) return std::nullopt;
    const ChunkLayout layout = after.level->grid.chunks();
    std::vector<CellRect> boxes = replacedChunks(layout, before.level->columns.chunks(), after.level->columns.chunks());
    if (!boxes.empty() && before.shadedRange() != after.shadedRange()) return std::nullopt;
    // Comparing cells pays for a brush stamp, but would hold up the window for a large fill.
    constexpr std::size_t fewChunks = 32;
    if (!boxes.empty() && boxes.size() <= fewChunks) boxes = after.level->columns.differences(before.level->columns);
    if (after.needsGraph() && before.graph != after.graph) {
        if (before.graph->grid() != after.graph->grid()) return std::nullopt;
        const auto baked =
            replacedChunks(after.graph->grid().chunks(), before.graph->parts().chunks, after.graph->parts().chunks);
        boxes.insert(boxes.end(), baked.begin(), baked.end());
    }
    for (CellRect& box : boxes)
        box = box.grown(std::max(before.reachOfEdges(), after.reachOfEdges()));
    return boxes;
}

} // namespace cairn
