#pragma once

#include "engine/authoring/checks/LevelReport.h"

namespace cairn {

/// The routes of a report, alone. Those of `earlier` may be about any level; they are used where they still hold.
/// With the surveys of this level, a broken leg needs no search.
std::vector<std::shared_ptr<const RouteResult>>
solveRoutes(const BakedLevel& baked, const Progress& progress, const LevelReport& earlier,
            std::span<const std::shared_ptr<const Survey>> surveys = {});

} // namespace cairn
