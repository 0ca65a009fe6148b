#pragma once

#include "engine/authoring/project/Project.h"

#include <filesystem>

namespace cairn {

inline constexpr int projectFileVersion = 2;

/// By its ending.
bool isProjectFile(const std::filesystem::path& file);

/// Its files come out absolute, as if it had been read from `file`. Throws `FileError`.
Project parseProject(std::string_view text, const std::filesystem::path& file);
Project loadProject(const std::filesystem::path& file);

/// As it would be saved in `file`. Equal projects give equal text.
std::string projectText(Project project, const std::filesystem::path& file);
/// Throws `FileError`, and then leaves the old file as it was.
void saveProject(const Project& project, const std::filesystem::path& file);

/// The same for all the names of one file, whether it exists or not.
std::filesystem::path identityOfFile(const std::filesystem::path& file);
/// Adds those that are not listed yet, under any name.
void addLevels(Project& project, const std::vector<std::string>& files);

} // namespace cairn
