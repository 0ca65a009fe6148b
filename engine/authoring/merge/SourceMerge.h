#pragma once

#include "engine/authoring/merge/Merge.h"

namespace cairn {

/// Brings in what has changed between two readings of the level's source, and moves its record's origin to the later.
/// `at` is where the cell (0, 0) of the earlier lies in the later. Throws `std::invalid_argument` if the level would
/// be too large, and may then have changed.
MergeReport bringInSource(Level& level, Level earlier, Level later, Cell at);

} // namespace cairn
