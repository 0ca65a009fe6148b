#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Whether the conflict holds their side. One about a layer too many does not.
bool holdsTheirs(const Conflict& conflict);

/// Settles a conflict of the level with their side. Names of files come as they spelled them. Throws `FileError`, and
/// then leaves the level as it was, if their side no longer fits, such as a route for an agent that has since gone.
void takeTheirs(Level& level, const Conflict& conflict);

} // namespace cairn
