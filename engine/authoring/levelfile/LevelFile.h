#pragma once

#include "engine/authoring/level/Level.h"

#include <filesystem>

namespace cairn {

/// The newest that Cairn reads.
inline constexpr int levelFileVersion = 2;

/// The version that a level is saved as: 2 if it uses a rule that 1 lacks, so that an older Cairn refuses it instead of
/// finding wrong paths.
int versionNeededBy(const Level& level);

/// Throws `FileError`, which names `fileName`, the place and the cause.
Level parseLevel(std::string_view text, const std::string& fileName, const Progress& progress = {});
/// Makes absolute the names of the other files that a level read from `file` refers to. `loadLevel` does so itself.
void resolveReferences(Level& level, const std::filesystem::path& file);
Level loadLevel(const std::filesystem::path& file, const Progress& progress = {});

/// Equal levels give equal text, with one map row to a line.
std::string levelText(const Level& level);
/// Throws `FileError`, and then leaves the old file as it was.
void saveLevel(const Level& level, const std::filesystem::path& file, const Progress& progress = {});

} // namespace cairn
