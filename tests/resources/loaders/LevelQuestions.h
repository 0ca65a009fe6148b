#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/navfile/NavSet.h"
#include "tests/resources/loaders/Exam.h"

#include <map>

namespace cairn::test {

/// What a game would get of a level.
NavSet navSetOf(const Level& level);
std::string navJsonOf(const NavSet& set);

/// How often each case came up, so that a test can tell that its questions cover them.
using Coverage = std::map<std::string, int>;

/// Has a loader read a level's export, and asks it about all that is named there. For each agent it also asks for
/// `pathCount` paths, and for as many places and positions. The engine's answers are the right ones.
void askAboutLevel(Exam& exam, const Level& level, int pathCount, Coverage& coverage);

} // namespace cairn::test
