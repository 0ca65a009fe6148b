#pragma once

// A page as a `PackedGraph` holds it. Its moves are relative to their cells, so it fits wherever the same ground lies.

#include "engine/runtime/graph/NavChunk.h"
#include "engine/runtime/navfile/binary/PackedNumbers.h"

namespace cairn {

/// As the schema's.
struct PackedMove {
    std::int16_t right = 0;
    std::int16_t down = 0;
    std::int16_t up = 0;
    MoveKind kind = MoveKind::Walk;
    std::uint8_t diagonal = 0;
    std::uint32_t length = 0;
    std::uint32_t extra = 0;
    std::uint32_t closers = 0;

    /// Part of the format, so it must not follow a change to the bake's rules.
    std::uint32_t cost(Costs rule, Penalty from, Penalty to) const {
        const auto rate = static_cast<std::uint64_t>(std::int64_t{2000} + (rule == Costs::Enter ? to : from) + to);
        return static_cast<std::uint32_t>((length * rate + 1000) / 2000) + extra;
    }
    auto operator<=>(const PackedMove&) const = default;
};

/// All the moves of a cell, in the order of its edges.
using MoveList = std::vector<PackedMove>;

/// `lists` holds the number of each cell's `MoveList`.
std::string packPage(const NavPage& page, const PagePlane& lists);

/// All of a page but its edges, for which its cells leave room. Throws `Damage`.
NavPageData unpackPage(std::string_view bytes, std::span<const MoveList> lists);
/// Only the number of each cell's `MoveList`.
void unpackListNumbers(NumberReader& page, std::size_t listCount, PagePlane& numbers);

} // namespace cairn
