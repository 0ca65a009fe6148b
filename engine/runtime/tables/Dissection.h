#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

inline constexpr std::uint32_t noFront = 0xFFFFFFFF;

inline constexpr std::size_t largestFront = 2600;

/// In a front of `size` positions, a pivot has one entry for each later position.
constexpr std::size_t entriesBefore(std::size_t pivot, std::size_t size) {
    return pivot * (2 * size - pivot - 1) / 2;
}

/// What a file keeps of a `Front`. The rest follows from the fronts before it.
struct FrontOutline {
    std::uint32_t parent = noFront;
    std::uint16_t pivots = 0;
    std::uint16_t size = 0;
};

/// A separator (its pivots) and the vertices of higher separators that enclose the part which it splits (its border).
/// Every path out of that part crosses the border. Positions count the pivots first, then the border.
struct Front {
    std::uint32_t parent = noFront;
    std::uint32_t firstPivot = 0;  ///< into `Dissection::pivots`
    std::uint32_t firstBorder = 0; ///< into `Dissection::borderInParent`
    std::uint32_t firstEntry = 0;
    std::uint16_t pivots = 0;
    std::uint16_t size = 0; ///< pivots and border
    std::uint32_t firstChild = noFront;
    std::uint32_t nextSibling = noFront;
    bool bare = false; ///< a leaf with no entries, whose pivots a query searches on the graph itself

    std::size_t rowOf(std::size_t pivot) const { return firstEntry + entriesBefore(pivot, size); }
    std::size_t entry(std::size_t pivot, std::size_t later) const { return rowOf(pivot) + later - pivot - 1; }
};

/// A graph split by separators again and again. Fronts come before all that lies under them.
struct Dissection {
    std::vector<Front> fronts;
    std::vector<NodeId> pivots;
    std::vector<std::uint16_t> borderInParent; ///< each border vertex's position in the parent's front
    std::size_t entries = 0;

    /// Returns its index.
    std::uint32_t addFront(std::uint32_t parent, std::span<const NodeId> itsPivots,
                           std::span<const std::uint16_t> border, bool bare = false);
    std::size_t bytes() const;
    /// With each largest subtree of at most `leafSize` pivots as one bare front.
    Dissection cut(std::size_t leafSize) const;

    NodeId nodeAt(const Front& front, std::size_t position) const {
        const Front* holder = &front;
        for (; position >= holder->pivots; holder = &fronts[holder->parent])
            position = borderOf(*holder)[position - holder->pivots];
        return pivots[holder->firstPivot + position];
    }
    std::span<const std::uint16_t> borderOf(const Front& front) const {
        return {borderInParent.data() + front.firstBorder, static_cast<std::size_t>(front.size - front.pivots)};
    }
};

/// Nothing if the fronts would need more than `mostEntries` entries.
std::optional<Dissection> dissect(const NavGraph& graph, std::size_t mostEntries, const Progress& progress);

} // namespace cairn
