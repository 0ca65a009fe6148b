#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/tables/Tiling.h"

namespace cairn {

/// A leap, a link or a large agent's jump that ends outside the tile which it leaves.
struct LongMove {
    NodeId to = noNode;
    NodeId from = noNode;
    int level = 0; ///< at which `to` is a pivot, given all the long moves into it
    auto operator<=>(const LongMove&) const = default;
};

/// Those of a whole graph, sorted.
class LongMoves {
public:
    /// Adds those that start in one chunk.
    void scan(const NavGraph& graph, int chunk);
    /// Adds those of another graph that start in the chunks which are not `changed`.
    void keep(const LongMoves& earlier, const ChunkLayout& chunks, const std::vector<bool>& changed);
    /// After the last was added.
    void finish();

    const std::vector<LongMove>& all() const { return moves_; }
    /// Where a node is a pivot; 0 if it lies in one tile only.
    int levelOf(NodeId node) const {
        if (moves_.empty()) return tiling::levelOfCell(cellOf(node));
        const auto move = std::ranges::lower_bound(moves_, node, {}, &LongMove::to);
        return move != moves_.end() && move->to == node ? move->level : tiling::levelOfCell(cellOf(node));
    }

private:
    std::vector<LongMove> moves_;
};

} // namespace cairn
