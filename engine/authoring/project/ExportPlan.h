#pragma once

#include "engine/authoring/project/Project.h"

#include <filesystem>
#include <map>

namespace cairn {

/// Named after the level. `format` is an ending without its dot.
std::filesystem::path exportFileIn(const std::filesystem::path& folder, const std::filesystem::path& levelFile,
                                   std::string_view format);
/// The level's own export file, or else one in the project's folder. Empty if there is neither.
std::string exportFileOf(const Level& level, const std::filesystem::path& levelFile, const Project& project);

/// Keeps two levels from exporting to one file.
class ExportClaims {
public:
    /// Throws `FileError` if another level has claimed it.
    void claim(const std::filesystem::path& file, const std::filesystem::path& levelFile);

private:
    std::map<std::filesystem::path, std::filesystem::path> levels_; ///< by the file that each exports to
};

} // namespace cairn
