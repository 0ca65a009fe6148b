#pragma once

#include "engine/runtime/navfile/NavSet.h"
#include "engine/runtime/support/JsonWriter.h"
#include "engine/runtime/support/Progress.h"

#include <filesystem>

namespace cairn {

inline constexpr int navBinaryVersion = 3; ///< the newest
/// Stands for `.cairnnav`, since Unity loads a file as an asset only if its name ends in `.bytes`.
inline constexpr std::string_view unityNavEnding = ".cairnnav.bytes";

/// Writes a `.cairnnav`. Equal sets give equal bytes. Throws `std::length_error` if its graphs are too large.
void writeNavBinary(const NavSet& set, const JsonWriter::Sink& sink, const Progress& progress = {});

/// Verifies and unpacks a `.cairnnav`. The graphs of versions 1 and 2 are used where they lie, and `owner` keeps them
/// alive; without one, or if the bytes are not aligned, they are copied. Throws `FileError`.
NavSet readNavBinary(std::string_view bytes, std::shared_ptr<const void> owner, const std::string& fileName);
NavSet loadNavBinary(const std::filesystem::path& file);

/// Whether these are the first bytes of one. Twelve tell.
bool startsAsNavBinary(std::string_view bytes);
/// By either of its endings.
bool isNamedAsNavBinary(const std::filesystem::path& file);
/// By its ending or by how it starts, whether or not it is whole.
bool isNavBinary(const std::filesystem::path& file);

} // namespace cairn
