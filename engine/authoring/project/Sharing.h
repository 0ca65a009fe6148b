#pragma once

// From a level to its project. A sync goes the other way.

#include "engine/authoring/project/Drift.h"

#include <span>

namespace cairn {

/// Settles these differences by making the project like the level. Throws `SyncError`.
Project sharing(Project project, const Level& level, std::span<const Difference> differences);
/// Adds what the level has and the project has not, as far as there is room.
void shareExtras(Project& project, const Level& level);

} // namespace cairn
