#pragma once

#include "editor/headless/import/Mapping.h"
#include "engine/authoring/merge/Diff.h"

namespace cairn {

/// Whether a file is a Tiled world, which names maps and holds none.
bool isTiledWorld(const std::filesystem::path& file);

/// One map or level of a world, and what became of it.
struct WorldLevel {
    std::string name;           ///< as the world names it
    std::filesystem::path file; ///< the level, in the folder
    std::string error = {};     ///< why it was not written; empty if it was
    bool wasReimported = false; ///< the folder held it already, and the work done on it was kept
    std::string alarm = {};     ///< see `wallAlarm`
    std::vector<std::string> notes = {};
    std::vector<WallClue> clues = {};
    Review review = {}; ///< of a re-import
};

struct WorldOptions {
    bool showsArt = false; ///< a new level gets its source's art as its backdrop
    bool dryRun = false;
};

/// Imports every map of a Tiled world, or every level of an LDtk project, into a folder, which is made if need be. A
/// level that came from the same map before is re-imported, and no other file is replaced. A map that cannot be read
/// does not stop the rest. Cancelling leaves the levels written so far, each one whole.
/// Throws `FileError` if the world itself cannot be read.
std::vector<WorldLevel> importWorld(const std::filesystem::path& world, const std::filesystem::path& folder,
                                    const Mapping& mapping = {}, const Progress& progress = {},
                                    WorldOptions options = {});

} // namespace cairn
