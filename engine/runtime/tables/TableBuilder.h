#pragma once

// For source files only: it includes Boost.

#include "engine/runtime/tables/BlockJoiner.h"
#include "engine/runtime/tables/SearchTables.h"
#include "engine/runtime/tables/TableStock.h"
#include "engine/runtime/tables/TileBuilder.h"

namespace cairn {

/// Builds the tables of one graph in small steps, block by block.
class TableBuilder {
public:
    enum class State : std::uint8_t { Working, Finished, TooLarge };

    /// It takes over what an `earlier` one has finished so far, wherever the two graphs agree.
    TableBuilder(const NavGraph& graph, const TableBuilder* earlier);

    /// Works for about so many nanoseconds.
    State advance(const NavGraph& graph, std::uint64_t work, std::size_t budget);
    const SearchTables& tables() const { return tables_; }

private:
    /// A block that is being built.
    struct Frame {
        tiling::BlockId id = 1;
        Cell corner = {};
        int halvesDone = 0;
        std::array<BuiltBlock, 2> halves = {};
    };

    /// Freed once the tables are finished.
    struct Workshop {
        std::vector<bool> changed;
        int chunksScanned = 0;
        LongMoves longMoves;
        std::vector<Frame> frames; ///< from the whole map down
        TileBuilder tiles;
        BlockJoiner joiner;
        Chores chores;
        std::optional<BuiltBlock> joined; ///< the last frame's, once the chores are done
    };

    std::size_t scanChunk(const NavGraph& graph);
    std::optional<std::size_t> step(const NavGraph& graph, std::size_t budget);
    bool beginJoin(const NavGraph& graph, int level, std::size_t budget);
    void finishFrame(BuiltBlock built);

    TableStock stock_;
    std::unique_ptr<Workshop> workshop_;
    SearchTables tables_;
};

} // namespace cairn
