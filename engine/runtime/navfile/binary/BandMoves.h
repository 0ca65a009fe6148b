#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/navfile/binary/PackedPage.h"
#include "engine/runtime/support/Progress.h"

#include <deque>
#include <unordered_map>

namespace cairn {

struct MoveListHash {
    std::size_t operator()(const MoveList& list) const {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes()});
    }
};
using MoveListNumbers = std::unordered_map<MoveList, std::uint32_t, MoveListHash>;

/// The edges of one row of chunks, as moves that are relative to their cells.
struct BandMoves {
    std::vector<MoveList> lists; ///< each once, in the order of its first use
    /// Chunk by chunk and floor by floor, with each cell's index into `lists`.
    std::deque<std::pair<const NavPage*, PagePlane>> pages;
};

BandMoves movesOfBand(const NavGraph& graph, int band, const Progress& progress);

} // namespace cairn
