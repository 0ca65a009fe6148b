#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/level/Level.h"

namespace cairn {

/// Which surfaces to select. All parts that are given must hold.
struct CellRule {
    using Range = std::pair<int, int>; ///< both ends are included
    /// A layer's key, or a space for plain ground.
    using Terrain = char;

    FloorChoice floors = {};
    std::optional<Range> height = {};
    std::optional<Range> slope = {}; ///< the largest step up or down to a neighbour
    std::optional<Terrain> terrain = {};
    std::optional<Terrain> near = {}; ///< within `reach` cells of it, but not on it
    int reach = 1;
};

CellSet cellsByRule(const Level& level, const CellRule& rule, const Progress& progress = {});

} // namespace cairn
