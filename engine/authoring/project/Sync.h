#pragma once

#include "engine/authoring/merge/Diff.h"
#include "engine/authoring/merge/Merge.h"
#include "engine/authoring/project/Project.h"

#include <filesystem>
#include <stdexcept>

namespace cairn {

/// Why something shared does not fit. The caller knows which file that is.
struct SyncError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class OwnSettings : std::uint8_t { Stay, GiveWay };

/// Brings in what has changed in the project since the level's last sync, and updates its prefab copies. What it has
/// never been synced for becomes as the project has it. Throws `SyncError`, and then leaves the level as it was.
MergeReport syncLevel(Level& level, const Project& project, OwnSettings own = OwnSettings::Stay);

struct SyncOutcome {
    Review review = {};
    bool differs = false;   ///< from the file, if only in its record of the sync
    std::string error = {}; ///< names the file, which is then as it was
};

/// Writes the file only if it differs, and never in a dry run. Throws only what `progress` throws.
SyncOutcome syncFile(const std::filesystem::path& file, const Project& project, bool dryRun = false,
                     const Progress& progress = {});

/// A flat level that starts with all that the project shares. Throws `SyncError`.
Level newLevelOf(const Project& project, const Grid& grid);

} // namespace cairn
