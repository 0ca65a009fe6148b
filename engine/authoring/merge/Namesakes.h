#pragma once

// Two designers may each give a new object the same name, or, in files without ids, the same id.

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Before a merge: a new object of theirs that equals a new one of ours but for its id becomes that one, and one that
/// differs from the new one of ours with its id gets another id.
void tellNewObjectsApart(const Level& base, const Level& ours, Level& theirs);

/// After a merge: of two objects with one name, the one that had it in `ours` keeps it. Says what was renamed.
std::vector<std::string> renameNamesakes(Level& merged, const Level& ours);

} // namespace cairn
