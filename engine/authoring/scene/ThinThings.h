#pragma once

#include "engine/authoring/scene/Samples.h"

namespace cairn {

/// Adds what lies between the cells' centres: beams and lintels as ceilings, and walls and rails as barriers.
void addThinThings(const Grid& grid, ColumnMap& columns, std::span<const std::vector<FaceCut>> cuts,
                   const VoxelRules& rules, const Progress& progress);

} // namespace cairn
