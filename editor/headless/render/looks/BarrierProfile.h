#pragma once

#include "editor/headless/render/looks/BarrierLooks.h"

namespace cairn {

/// The heights at which a barrier is solid at one point of its side. From the front, a wall is a slab, a fence has
/// rails on posts, and a door is a frame.
class BarrierProfile {
public:
    struct Piece {
        double bottom = 0;
        double top = 0;
    };

    /// `along` is 0 at the side's middle and 1 at its ends.
    BarrierProfile(BarrierLook::Form form, const Grid& grid, ColumnView column, std::size_t floor, double along);

    /// From the top down.
    std::span<const Piece> pieces() const { return {pieces_.data(), count_}; }

private:
    std::array<Piece, 2> pieces_{};
    std::size_t count_ = 1;
};

} // namespace cairn
