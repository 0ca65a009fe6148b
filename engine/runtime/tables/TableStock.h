#pragma once

// For source files only: it includes Boost.

#include "engine/runtime/tables/Block.h"
#include "engine/runtime/tables/LongMoves.h"

#include <optional>

namespace cairn {

/// The finished blocks of one bake, from chunks up. The next bake's begins as a copy.
class TableStock {
public:
    explicit TableStock(const NavGraph& graph);

    bool suits(const NavGraph& graph) const { return layout_ == graph.grid().chunks(); }
    /// For each chunk, whether the graph has another.
    std::vector<bool> changesIn(const NavGraph& graph) const;
    /// Makes it this graph's, by dropping each block that a change touches.
    void follow(const NavGraph& graph, LongMoves longMoves);

    int topLevel() const { return topLevel_; }
    const LongMoves& longMoves() const { return longMoves_; }
    /// Null unless it is kept.
    const BuiltBlock* find(tiling::BlockId id) const;
    /// It is kept only for the sake of later edits.
    void put(tiling::BlockId id, int level, const BuiltBlock& built);
    /// Of the outlines.
    std::size_t keptBytes() const { return keptBytes_; }
    /// Frees the outlines of the lowest level that has any, which makes edits slower. False if none has.
    bool keepLess();

private:
    void drop(tiling::BlockId id);
    void dropAround(CellRect cells);

    ChunkLayout layout_;
    int topLevel_;
    int lowestKept_;
    std::vector<std::shared_ptr<const NavChunk>> chunks_;
    LongMoves longMoves_;
    std::vector<std::optional<BuiltBlock>> blocks_; ///< by id
    std::size_t keptBytes_ = 0;
};

} // namespace cairn
