#pragma once

#include "engine/runtime/queries/Sight.h"

namespace cairn {

/// Says what `Sight::sees` says, for many lines from one eye. It remembers the clear air that they have passed through,
/// so that a line asks `Sight` only about the cells in which it leaves that.
class Outlook {
public:
    /// For lines to these cells, among which the eye is. It refers to the sight.
    Outlook(const Sight& sight, NodeId eye, CellRect cells);

    /// Sets up memory for about this many more cells. True once it is ready for lines.
    bool prepare(std::size_t cells);
    bool sees(NodeId to);

private:
    /// Of one cell. At first no air is known to be clear, and any side may be walled.
    struct Known {
        Gap air{sky, -sky};
        std::uint32_t walledSides = ~0U;
    };
    /// A line's way through one cell.
    struct Passage {
        int index = 0;       ///< into `known_`
        unsigned sideIn = 0; ///< as a bit; none at the eye
        unsigned sideOut = 0;
        double heightIn = 0;
        double heightOut = 0;

        bool keepsTo(Gap air) const {
            return std::min(heightIn, heightOut) >= air.top && std::max(heightIn, heightOut) <= air.ceiling;
        }
    };

    template <std::size_t Exits>
    bool follow(NodeId to);
    bool getsThrough(Passage passage, NodeId to);
    int indexOf(Axial cell) const { return (cell.r - box_.top) * box_.width() + cell.q - box_.left; }

    const Sight& sight_;
    const Grid& grid_;
    NodeId eye_;
    double height_;
    Axial origin_;
    CellRect box_;             ///< in axial coordinates
    std::vector<Known> known_; ///< for each cell of the box
};

} // namespace cairn
