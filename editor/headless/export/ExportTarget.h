#pragma once

#include "engine/authoring/level/Level.h"

#include <filesystem>

namespace cairn {

/// Whether `file` is the level's own file, its source or its backdrop, none of which an export may replace.
bool isInputOf(const Level& level, const std::filesystem::path& levelFile, const std::filesystem::path& file);

/// Whether there is anything by this name, be it only a link that leads nowhere.
bool isTaken(const std::filesystem::path& file);

/// The file that the level's options name. Whoever wrote the level chose it, and not whoever exports now, so this
/// throws `FileError` unless writing there replaces nothing but an earlier navigation file.
std::filesystem::path savedExportTarget(const Level& level, const std::filesystem::path& levelFile);

} // namespace cairn
