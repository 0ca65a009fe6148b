#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Cells that clash and touch are one conflict. The patches beyond this many make one together.
inline constexpr std::size_t mostListedPatches = 200;

/// Floor by floor, and on each its bottom, its top and every layer alone. The maps have one size and the same keys.
/// In a disputed cell, any difference between the sides is a conflict.
void mergeCells(const ColumnMap& base, ColumnMap& ours, const ColumnMap& theirs, const CellSet& disputed,
                std::vector<Conflict>& conflicts);

/// Adds a cell, to the last run if it continues that.
void appendCell(std::vector<CellRun>& runs, Cell cell, ColumnView column);

} // namespace cairn
