#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Floors that one height slice shows together.
struct Storey {
    int floor = 0; ///< the highest of them
    int cut = 0;   ///< the slice: the lowest of their ceilings, or `maxHeight` for the roofs
    bool operator==(const Storey&) const = default;
};

/// The air under every ceiling of a map. Open ground has no part in it, however hilly it is.
class StoreyIndex {
public:
    StoreyIndex() = default;
    /// Reads only the chunks that differ from those of `earlier`.
    StoreyIndex(ColumnMap columns, const StoreyIndex& earlier, const Progress& progress = {});

    /// The fewest slices that show every covered surface with this much headroom, from the lowest up, and then the
    /// roofs. Empty if there is no such surface.
    std::vector<Storey> storeys(int headroom) const;

private:
    struct Stacks {
        std::vector<std::pair<int, int>> gaps = {}; ///< each distinct ceiling and floor
        int highestRoof = -maxHeight;
    };

    static Stacks stacksIn(const ColumnChunk& chunk);

    ColumnMap columns_;
    std::vector<Stacks> byChunk_;
};

/// The position of the storey that a slice shows, or -1 if it lies under them all.
int storeyAt(const std::vector<Storey>& storeys, int slice);

} // namespace cairn
