#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace cairn {

/// Writes beside the target and replaces it only on `commit`, so that nobody ever sees half a file.
/// Every failure is a `FileError`, and leaves the old file as it was, unless the disk fails while the folder is synced.
/// A writer that is killed leaves nothing behind on Linux; elsewhere a later write to the folder removes what it left.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(std::error_code error) const;

    std::filesystem::path named_;
    std::filesystem::path target_;    ///< with symbolic links followed
    std::filesystem::path temporary_; ///< empty while the file has no name
    std::FILE* stream_ = nullptr;
};

void writeFile(const std::filesystem::path& target, std::string_view bytes);

} // namespace cairn
