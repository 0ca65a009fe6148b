#pragma once

#include <filesystem>
#include <string>

namespace cairn {

/// The hash of the level that a `.json` or a `.cairnnav` came from; empty in JSON from before there was one. Reads to
/// the end, and throws `FileError` unless it is a whole navigation file.
std::string readNavStamp(const std::filesystem::path& file);

/// Whether a file starts as a navigation file does, whatever its name and whatever follows.
bool startsAsNavFile(const std::filesystem::path& file);

} // namespace cairn
