#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>

namespace cairn {

/// For reading piece by piece. Throws `FileError` if the file is missing or unreadable.
std::ifstream openToRead(const std::filesystem::path& file);

/// The whole file. Throws `FileError` if it is missing, unreadable or too large.
std::string readBytes(const std::filesystem::path& file);

struct HeldBytes {
    std::string_view bytes;
    std::shared_ptr<const void> owner;
};

/// The whole file, however large, in aligned memory that suits a search. It is read and not mapped, so that the file
/// can be replaced or even written over while the bytes are in use. Throws `FileError`.
HeldBytes readInPlace(const std::filesystem::path& file);

/// UTF-8 without a byte order mark, from UTF-8 or UTF-16 in either byte order.
std::string decodeText(std::string bytes);

/// `readBytes`, then `decodeText`. A file with nothing in it is a `FileError`.
std::string readText(const std::filesystem::path& file);

} // namespace cairn
