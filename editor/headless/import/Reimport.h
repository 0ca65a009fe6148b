#pragma once

#include "editor/headless/import/BuildLevel.h"

namespace cairn {

/// A new level that remembers its source and mapping.
Level importLevel(const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                  const Progress& progress = {});

/// The mapping that a level with a source remembers. Throws `FileError`.
Mapping rememberedMapping(const Level& level);

/// Brings in what has changed in the source since the last import, and keeps what was changed in Cairn. The level must
/// have a source. Throws `FileError`.
void reimportLevel(Level& level, const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                   const Progress& progress = {});

/// Where the cell (0, 0) of this reading of a level's source lies in the level.
Cell placementOf(const Level& level, const Source& source);

/// Lays a source, read at the level's size, over it: a height map moves the ground, and anything else paints it.
void importOnto(Level& level, const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                const Progress& progress = {});

} // namespace cairn
