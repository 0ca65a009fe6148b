#pragma once

#include "engine/authoring/project/Drift.h"

#include <filesystem>
#include <span>
#include <stdexcept>

namespace cairn {

/// Why something shared does not fit. The caller knows which file that is.
struct SyncError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The level with all that the project shares, and with its prefab copies updated if a master has changed. Its own
/// extras stay, and so do its layers' keys. Throws `SyncError`.
Level synced(Level level, const Project& project);

struct SyncOutcome {
    std::vector<Difference> changes = {}; ///< the drift that there was
    std::string error = {};               ///< names the file, which is then as it was
};

/// Writes the file only if it has drifted, and never in a dry run. Throws only what `progress` throws.
SyncOutcome syncFile(const std::filesystem::path& file, const Project& project, bool dryRun = false,
                     const Progress& progress = {});

/// The other way: settles these differences by making the project like the level. Throws `SyncError`.
Project sharing(Project project, const Level& level, std::span<const Difference> differences);
/// Adds what the level has and the project has not, as far as there is room.
void shareExtras(Project& project, const Level& level);

/// A flat level that starts with all that the project shares. Throws `SyncError`.
Level newLevelOf(const Project& project, const Grid& grid);

} // namespace cairn
