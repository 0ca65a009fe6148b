#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Cells in conflict beyond this many are only counted.
inline constexpr std::size_t mostListedCells = 200;

/// Floor by floor, and on each its bottom, its top and every layer alone. The maps have one size and the same keys.
void mergeCells(const ColumnMap& base, ColumnMap& ours, const ColumnMap& theirs, std::vector<Conflict>& conflicts);

} // namespace cairn
