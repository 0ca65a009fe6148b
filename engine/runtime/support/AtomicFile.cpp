#include "engine/runtime/support/AtomicFile.h"

#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <cerrno>
#include <random>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

namespace cairn {
namespace {

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

std::FILE* createExclusively(const std::filesystem::path& file) {
#ifdef _WIN32
    // The C library that MinGW uses has no "x" mode.
    const int descriptor = _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
#else
    return std::fopen(file.c_str(), "wbx");
#endif
}

bool flushToDisk(std::FILE* stream) {
#ifdef _WIN32
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
#else
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
#endif
}

} // namespace

AtomicFile::AtomicFile(const std::filesystem::path& target) : named_(target) {
    std::error_code error;
    target_ = std::filesystem::weakly_canonical(target, error);
    if (error) target_ = target;
    const auto status = std::filesystem::status(target_, error);
    if (exists(status) && !is_regular_file(status))
        throw FileError(pathText(named_), "", "cannot be written: it is a folder or a device, not a file");

    // Renaming would replace it all the same, but version control marks files that are not checked out this way.
    if (exists(status) && (status.permissions() & std::filesystem::perms::owner_write) == std::filesystem::perms::none)
        throw FileError(pathText(named_), "", "cannot be written: it is read-only");
    const auto temporary = target_.parent_path() / (".cairn-" + std::to_string(std::random_device()()) + ".tmp");
    stream_ = createExclusively(temporary);
    if (!stream_) fail(lastSystemError());
    temporary_ = temporary;
    if (exists(status)) std::filesystem::permissions(temporary_, status.permissions(), error);
}

AtomicFile::~AtomicFile() {
    if (stream_) std::fclose(stream_);
    std::error_code ignored;
    if (!temporary_.empty()) std::filesystem::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail(lastSystemError());
}

void AtomicFile::commit() {
    if (!flushToDisk(stream_) || std::fclose(std::exchange(stream_, nullptr)) != 0) fail(lastSystemError());
    std::error_code error;
    std::filesystem::rename(temporary_, target_, error);
    if (error) fail(error);
    temporary_.clear();
}

void AtomicFile::fail(std::error_code error) const {
    throw FileError(pathText(named_), "", "cannot be written: " + error.message());
}

void writeFile(const std::filesystem::path& target, std::string_view bytes) {
    AtomicFile file(target);
    file.write(bytes);
    file.commit();
}

} // namespace cairn
