#pragma once

#include "editor/headless/import/Mapping.h"

namespace cairn {

/// Replaces any earlier choice for the name, in whichever letter case that was.
void chooseWall(SourceOptions& options, const std::string& name, bool isWall);

/// Adds each of the source's clues to `options.walls` as it was judged, ready to be edited.
void spellOutWalls(SourceOptions& options, const Source& source);

/// A mapping that spells out every value would undo a later change to its `walls`. This takes out the lines that leave
/// a choice with no effect at all. It may read the source several times. Throws like `loadSource`.
void letWallChoicesWin(Mapping& mapping, const std::filesystem::path& file);

} // namespace cairn
