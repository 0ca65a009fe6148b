#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/runtime/navfile/NavSet.h"

namespace cairn {

/// What a game gets of a level. `report` must be about the same level.
NavSet navSetOf(const BakedLevel& baked, const LevelReport& report);
/// The same with a `lateHash`, for a game that bakes as it runs.
NavSet liveNavSetOf(const BakedLevel& baked, const LevelReport& report);

} // namespace cairn
