#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

struct MergeResult {
    Level level;                         ///< always fit to save and load
    std::vector<Conflict> conflicts;     ///< those of this merge; `level` holds them too, after any older ones
    std::vector<std::string> notes = {}; ///< what was renamed
};

/// Brings the changes from `base` to `theirs` into `ours`. Where both changed one thing differently, ours stays, and
/// the conflict holds theirs. There is no base if both sides added the level.
MergeResult mergeLevels(std::optional<Level> base, Level ours, Level theirs, bool rebasing = false);

} // namespace cairn
