#pragma once

// For source files only: it includes Boost.

#include "engine/runtime/tables/Block.h"
#include "engine/runtime/tables/Groups.h"
#include "engine/runtime/tables/LongMoves.h"
#include "engine/runtime/tables/TileGraph.h"

#include <optional>

namespace cairn {

/// Makes the blocks of level 0. Tiles with the same moves, as on open ground, mostly share one.
class TileBuilder {
public:
    /// Nothing if so many long moves leave the tile that tables would not pay.
    std::optional<BuiltBlock> build(const NavGraph& graph, const LongMoves& longMoves, Cell corner);
    /// What the last took, in about nanoseconds.
    std::size_t work() const { return work_; }

private:
    using Fingerprint = std::pair<std::uint64_t, std::uint64_t>;

    void listPorts(const LongMoves& longMoves);
    Fingerprint fingerprint();
    void findPieces(Block& block);
    BuiltBlock buildAnew();

    TileGraph tile_;
    std::vector<std::pair<tiling::PortKey, std::uint32_t>> ports_; ///< sorted, with their indices in `tile_`
    std::vector<tiling::PortKey> keys_;                            ///< by index
    std::vector<std::uint32_t> pieceOf_;
    std::vector<std::uint32_t> shape_;
    Groups groups_;
    std::array<std::pair<Fingerprint, BuiltBlock>, 256> recent_;
    std::size_t work_ = 0;
};

} // namespace cairn
