#pragma once

#include "engine/authoring/export/NavSetOf.h"

#include <filesystem>

namespace cairn {

/// Throws `FileError` unless the file's ending names a format that Cairn exports.
void checkExportEnding(const std::filesystem::path& file);

/// Writes the format that the file's ending names. Throws `FileError`, and then leaves the old file as it was.
void exportLevel(const BakedLevel& baked, const LevelReport& report, const std::filesystem::path& file,
                 const Progress& progress = {});

} // namespace cairn
