#pragma once

#include "engine/authoring/level/Level.h"

#include <filesystem>

namespace cairn {

/// The one that is saved. Every older one is read.
inline constexpr int levelFileVersion = 3;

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
