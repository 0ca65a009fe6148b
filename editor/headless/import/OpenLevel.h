#pragma once

#include "editor/headless/import/Mapping.h"

#include <filesystem>

namespace cairn {

struct OpenedLevel {
    Level level;
    bool imported = false; ///< it came from another program's format, so saving must not overwrite the source
    std::vector<std::string> notes = {}; ///< warnings, and what was left out
};

/// Reads a level, or any file that Cairn can make one from. Throws `FileError` or `WhichLevel`.
OpenedLevel openLevel(const std::filesystem::path& file, const Progress& progress = {}, const Mapping& mapping = {});

/// The same, for a file that has been read already.
OpenedLevel openLevelFrom(std::string bytes, const std::filesystem::path& file, const Progress& progress = {},
                          const Mapping& mapping = {});

} // namespace cairn
