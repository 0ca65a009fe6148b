#pragma once

#include "engine/level/Level.h"

#include <filesystem>

namespace cairn {

struct OpenedLevel {
    Level level;
    bool imported = false; ///< it came from another program's format, so saving must not overwrite the source
};

/// Reads a level, or any file that Cairn can make one from. Throws `FileError`.
OpenedLevel openLevel(const std::filesystem::path& file, const Progress& progress = {});

} // namespace cairn
