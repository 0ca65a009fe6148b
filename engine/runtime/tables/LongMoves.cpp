#include "engine/runtime/tables/LongMoves.h"

namespace cairn {

void LongMoves::scan(const NavGraph& graph, int chunk) {
    const CellRect square = graph.grid().chunks().squareOf(chunk);
    int floor = 0;
    for (const NavPage& page : graph.parts().chunks[chunk]->floors) {
        const NodeId first = nodeId({square.left, square.top}, floor++);
        if (std::ranges::all_of(page.allEdges(), isOnFoot, &Edge::kind)) continue;
        for (NodeId from = first; from < first + chunkCells; ++from)
            for (const Edge& edge : page.edgesOf(from - first))
                if (const Cell one = cellOf(from), other = cellOf(edge.target());
                    tiling::isLongMove(one, other) && !tiling::holds(tiling::cornerOfTile(one), other))
                    moves_.push_back({edge.target(), from});
    }
}

void LongMoves::keep(const LongMoves& earlier, const ChunkLayout& chunks, const std::vector<bool>& changed) {
    for (const LongMove& move : earlier.moves_)
        if (!changed[chunks.chunkOf(cellOf(move.from))]) moves_.push_back(move);
}

void LongMoves::finish() {
    std::ranges::sort(moves_);
    for (auto first = moves_.begin(); first != moves_.end();) {
        const std::span same(first, std::ranges::upper_bound(first, moves_.end(), first->to, {}, &LongMove::to));
        int level = tiling::levelOfCell(cellOf(first->to));
        for (const LongMove& move : same)
            level = std::max(level, tiling::levelJoining(cellOf(move.from), cellOf(move.to)));
        for (LongMove& move : same)
            move.level = level;
        first += std::ssize(same);
    }
}

} // namespace cairn
