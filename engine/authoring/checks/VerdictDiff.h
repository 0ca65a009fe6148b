#pragma once

#include "engine/authoring/merge/Diff.h"

namespace cairn {

/// What `changesBetween` gives, and then the routes, checks, keys and goals whose verdict changed.
std::vector<LevelChange> diffLevels(Level older, Level newer);

} // namespace cairn
