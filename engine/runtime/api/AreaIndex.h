#pragma once

#include "engine/runtime/navfile/NavSet.h"

namespace cairn {

/// Finds the areas that hold a surface. Its time grows with the areas that come near it, and not with their size.
class AreaIndex {
public:
    explicit AreaIndex(std::span<const NavArea> areas);

    /// Positions in the list, in rising order. The spot must be on the map.
    std::vector<std::size_t> holding(Spot spot) const;

private:
    static constexpr int stripLength = 32;

    /// What one area has, at one height, of a strip of cells in a row.
    struct Piece {
        std::uint64_t strip = 0;
        std::uint32_t area = 0;
        std::uint32_t cells = 0; ///< a bit for each

        auto operator<=>(const Piece&) const = default;
    };

    static std::uint64_t stripOf(Spot spot);

    std::vector<Piece> pieces_; ///< sorted
};

} // namespace cairn
