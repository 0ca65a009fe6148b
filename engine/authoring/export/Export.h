#pragma once

#include "engine/authoring/export/ExportFormat.h"
#include "engine/authoring/export/NavSetOf.h"

namespace cairn {

/// Bakes a level, checks it for errors, and writes the format that the file's ending names.
struct ExportJob {
    LevelPtr level;
    std::filesystem::path file;
    ExportFormats formats = engineExportFormats();
    bool force = false; ///< write even if the level has errors

    // `run` fills these in. A bake of any level is a head start, and so is a report, which must be about that bake.
    BakedLevel baked = {};
    std::optional<LevelReport> report = {};

    /// False if errors kept it from writing. Throws `FileError`, and then leaves the old file as it was.
    bool run(const Progress& progress = {});
};

} // namespace cairn
