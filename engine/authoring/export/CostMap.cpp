#include "engine/authoring/export/CostMap.h"

#include "engine/runtime/support/Text.h"

namespace cairn {

std::optional<Cell> firstStackedCell(const Level& level) {
    const ChunkLayout layout = level.columns.layout();
    const auto isStack = [](int start, int end) { return end - start > 1; };
    std::optional<Cell> first;
    for (int chunk = 0; chunk < layout.count(); ++chunk) {
        const auto& starts = level.columns.chunks()[chunk]->start;
        const auto index = static_cast<int>(std::ranges::adjacent_find(starts, isStack) - starts.begin());
        if (index >= chunkCells) continue;
        const CellRect square = layout.squareOf(chunk);
        const Cell cell{square.left + index % chunkSide, square.top + index / chunkSide};
        if (!first || cell.y < first->y) first = cell;
    }
    return first;
}

CostMap::CostMap(const BakedLevel& baked) : graph_(baked.graphOf(costedAgent(*baked.level).name)) {}

Penalty CostMap::at(Cell cell) const {
    const NodeId node = graph_->nodeAt({cell.x, cell.y});
    return node == noNode ? 0 : toPenalty(costValue(sideLength)) + graph_->surface(node).penalty;
}

const Agent& costedAgent(const Level& level) {
    return *std::ranges::find_if(level.agents, &Agent::exported);
}

std::string leftOutOfCostMap(const Level& level) {
    const auto [lowest, highest] = level.columns.heightRange();
    std::string lost = lowest == highest ? "" : "heights (and so its cliffs, jumps and drops)";
    const auto add = [&](const std::string& more) { lost += (lost.empty() ? "" : " or its ") + more; };
    if (!level.links.empty()) add(counted(level.links.size(), "link"));
    if (const std::size_t barriers = level.columns.barrierCount(); barriers > 0) add(counted(barriers, "barrier"));
    const Mobility body =
        std::ranges::any_of(level.agents, &Agent::exported) ? costedAgent(level).mobility : Mobility();
    if (leaps(body)) add("leaps");
    if (body.turnCost > 0) add("turning cost");
    if (level.grid.costs == Costs::Enter) add("entry costs");
    return lost.empty() ? "" : "a cost map does not hold this level's " + lost;
}

} // namespace cairn
