#include "engine/authoring/project/ExportPlan.h"

#include "engine/authoring/project/ProjectFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

std::filesystem::path exportFileIn(const std::filesystem::path& folder, const std::filesystem::path& levelFile,
                                   std::string_view format) {
    return folder / pathFromUtf8(pathText(levelFile.stem()) + "." + std::string(format));
}

std::string exportFileOf(const Level& level, const std::filesystem::path& levelFile, const Project& project) {
    if (!level.exportOptions.file.empty() || project.exportFolder.empty()) return level.exportOptions.file;
    const std::string_view format = projectFormatNames[static_cast<std::size_t>(project.exportFormat)];
    return genericPathText(exportFileIn(pathFromUtf8(project.exportFolder), levelFile, format));
}

void ExportClaims::claim(const std::filesystem::path& file, const std::filesystem::path& levelFile) {
    const auto [first, isFirst] = levels_.emplace(identityOfFile(file), levelFile);
    if (!isFirst)
        throw FileError(pathText(levelFile), "",
                        "it would export to " + pathText(file) + ", as " + pathText(first->second) +
                            " does; rename one of them, or give it an export file of its own");
}

} // namespace cairn
