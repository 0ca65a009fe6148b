#pragma once

#include "engine/authoring/merge/Merge.h"

namespace cairn {

struct LevelChange {
    std::string kind; ///< such as "painted", "added" or "broke"
    std::string message;
    std::size_t cells = 0; ///< for a change of the ground
    CellRect area = {};    ///< round those cells, in the newer level
};

/// Renames and the ground first, then the lists and settings.
std::vector<LevelChange> changesBetween(Level older, Level newer);

/// What bringing changes in does to a level, for the designer to see first.
struct Review : MergeReport {
    std::vector<LevelChange> changes = {};

    bool empty() const { return changes.empty() && conflicts.empty(); }
};

Review reviewOf(Level before, Level after, MergeReport report);

/// In these cells of two maps that have the same keys.
std::vector<LevelChange> groundChanges(const ColumnMap& older, const ColumnMap& newer, const CellSet& cells,
                                       const std::vector<Layer>& layers);

} // namespace cairn
