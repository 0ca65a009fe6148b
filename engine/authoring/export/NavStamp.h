#pragma once

#include <filesystem>
#include <string>

namespace cairn {

/// What a navigation file says about the level that it came from.
struct NavStamp {
    std::string levelHash; ///< empty in JSON from before there was one
    bool searchTables = false;
};

/// Reads a `.json` or a `.cairnnav` to its end, and throws `FileError` unless it is a whole navigation file.
NavStamp readNavStamp(const std::filesystem::path& file);

/// Whether a file starts as a navigation file does, whatever its name and whatever follows.
bool startsAsNavFile(const std::filesystem::path& file);

} // namespace cairn
