#pragma once

#include "engine/authoring/level/CellSet.h"

#include <vector>

namespace cairn {

/// The cells of a set that have a cell outside it among the eight around them. It is found a chunk at a time, so an
/// outline costs little however large the set is.
class CellRim {
public:
    CellRim() = default;
    explicit CellRim(const CellSet& cells);

    /// Counts whole chunks, so it may be too high.
    std::size_t countIn(CellRect window) const;
    /// The middle of each square of `side` cells that holds some of the rim, in the chunks that reach into `window`.
    /// `side` is a power of two, at most that of a chunk.
    std::vector<Cell> sample(CellRect window, int side) const;

private:
    struct Chunk {
        CellRect square;
        CellSet::Bits bits;
    };

    std::vector<Chunk> chunks_;
};

} // namespace cairn
