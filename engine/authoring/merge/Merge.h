#pragma once

// The one three-way merge. A git merge, a re-import, a sync and a prefab's update differ only in where the base and
// their side come from.

#include "engine/authoring/level/Level.h"

namespace cairn {

struct MergeReport {
    std::vector<Conflict> conflicts = {}; ///< those of this merge; the level holds them too, after any older ones
    std::vector<std::string> notes = {};
    bool layersLeftOut = false; ///< for lack of keys; each is a conflict too

    void add(MergeReport more);
};

/// Brings the changes from `base` to `theirs` into `ours`, which stays fit to save and load. Where both changed one
/// thing differently, ours stays, and the conflict holds theirs.
MergeReport bringIn(Level& ours, Level base, Level theirs, Incoming from, bool rebasing = false);

struct MergeResult : MergeReport {
    Level level;
};

/// For two branches. There is no base if both added the level.
MergeResult mergeLevels(std::optional<Level> base, Level ours, Level theirs, bool rebasing = false);

} // namespace cairn
