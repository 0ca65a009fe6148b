#pragma once

// Which of their new things are things that we have too. Each function changes only the ids of theirs.

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Without spaces at its ends, with one plain space for any run of spaces within, and with none that has no width.
std::string tidyName(std::string name);

/// A definition of theirs that the base lacks is the new one of ours that has its name, give or take letter case and
/// spaces, or else its id.
void pairNewDefinitions(const Level& base, const Level& ours, Level& theirs);

/// A new object of theirs that equals a new one of ours but for its id becomes that one. One that differs from the new
/// one of ours with its id gets another, if that id only follows from their name.
void tellNewObjectsApart(const Level& base, const Level& ours, Level& theirs);

/// Gives what a source or a project holds the ids that the level knows it by.
void applyAliases(Level& theirs, const Aliases& aliases);
/// What leads from the one to the other, which differ only in their ids.
Aliases aliasesBetween(const Level& given, const Level& taken);

} // namespace cairn
