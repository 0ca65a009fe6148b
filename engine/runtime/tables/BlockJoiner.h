#pragma once

// For source files only: it includes Boost.

#include "engine/runtime/tables/Block.h"
#include "engine/runtime/tables/Chores.h"
#include "engine/runtime/tables/Groups.h"

#include <optional>
#include <span>

namespace cairn {

/// Makes a block from its halves: it finds the pieces at once, and leaves their costs as chores.
class BlockJoiner {
public:
    struct Limits {
        std::size_t bytes = 0;   ///< for the new block and its outlines
        std::size_t weights = 0; ///< in one table, which a search may have to read whole
    };

    /// Nothing if it would pass a limit. The halves and the result must be kept until the chores are done.
    std::optional<BuiltBlock> join(const std::array<BuiltBlock, 2>& halves, int level, Limits limits, Chores& chores);

private:
    /// A piece of either half.
    struct Part {
        const Outline* outline = nullptr;
        std::uint32_t joint = 0;
        std::uint32_t leader = 0;
    };

    void groupParts(const std::array<BuiltBlock, 2>& halves, int level);
    Outline addPiece(Block& block, std::span<const Part> parts, int level);
    static void findCosts(Block& block, Outline& outline, std::span<const Part> parts, Chores& chores);

    std::vector<Part> parts_;
    std::vector<std::pair<tiling::PortKey, std::uint32_t>> pivots_;
    std::vector<tiling::PortKey> keys_;
    std::vector<tiling::PortKey> merged_;
    Groups groups_;
};

} // namespace cairn
