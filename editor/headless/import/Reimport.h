#pragma once

#include "editor/headless/import/BuildLevel.h"
#include "engine/authoring/merge/Merge.h"

namespace cairn {

/// A new level that remembers its source and mapping.
Level importLevel(const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                  const Progress& progress = {});

/// The mapping that a level with a source remembers. Throws `FileError`.
Mapping rememberedMapping(const Level& level);
/// Whether a level was imported from this file, and if `part` is not empty, from that level of it.
bool cameFrom(const Level& level, const std::filesystem::path& file, const std::string& part);

/// A source has another size, and nothing shows at which of its sides.
struct WhereDidItGrow : std::runtime_error {
    WhereDidItGrow(const std::string& message, Cell by) : std::runtime_error(message), growth(by) {}
    Cell growth; ///< in width and height
};

/// Brings in what has changed in the source since the last import. The level must have a source. `shift` says how many
/// cells were added at the source's left and top, where that is not to be recognised. Throws `FileError` or
/// `WhereDidItGrow`, and then leaves the level as it was.
MergeReport reimportLevel(Level& level, const LoadedSource& source, const Mapping& mapping,
                          std::vector<std::string>& notes, const Progress& progress = {},
                          std::optional<Cell> shift = {});

/// Where the cell (0, 0) of this reading of a level's source lies in the level.
Cell placementOf(const Level& level, const Source& source);

/// Lays a source, read at the level's size, over it: a height map moves the ground, and anything else paints it.
void importOnto(Level& level, const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                const Progress& progress = {});

} // namespace cairn
