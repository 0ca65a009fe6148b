#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/export/AreaSurfaces.h"
#include "engine/runtime/navfile/NavSet.h"

namespace cairn {

/// What a game gets of a level. `report` must be about the same level.
NavSet navSetOf(const BakedLevel& baked, const LevelReport& report);
/// The same with a `lateHash`, for a game that bakes as it runs. All in the level must have its id.
NavSet liveNavSetOf(const BakedLevel& baked, const LevelReport& report, AreaSurfaces& areas);

} // namespace cairn
