#pragma once

#include "engine/authoring/level/Identity.h"
#include "engine/authoring/merge/Merge.h"

namespace cairn {

/// Brings into each copy what has changed in its master since it was stamped, and keeps its own changes. Where the
/// level has lost the master that it was stamped from, every difference is a conflict. A copy whose prefab is missing
/// or damaged stays as it is, with a note. Throws `std::invalid_argument` if there would be too many layers or an
/// impossible height, and then leaves the level as it was.
MergeReport updateCopies(Level& level, const ObjectKeys& copies, const Progress& progress = {});

} // namespace cairn
