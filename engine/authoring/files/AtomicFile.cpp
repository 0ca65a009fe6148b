#include "engine/authoring/files/AtomicFile.h"

#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <random>
#include <set>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace cairn {
namespace {

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

constexpr std::string_view temporaryPrefix = ".cairn-", temporarySuffix = ".tmp";

std::filesystem::path folderHolding(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

std::filesystem::path newTemporaryBeside(const std::filesystem::path& file) {
    return folderHolding(file) /
           std::string(temporaryPrefix).append(std::to_string(std::random_device()())).append(temporarySuffix);
}

bool isTemporaryName(std::string_view name) {
    if (!name.starts_with(temporaryPrefix) || !name.ends_with(temporarySuffix)) return false;
    name.remove_prefix(temporaryPrefix.size());
    name.remove_suffix(temporarySuffix.size());
    return !name.empty() && std::ranges::all_of(name, [](char digit) { return digit >= '0' && digit <= '9'; });
}

#ifdef _WIN32

std::FILE* createExclusively(const std::filesystem::path& file) {
    // The C library that MinGW uses has no "x" mode.
    const int descriptor = _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

/// Windows itself refuses to remove a file that a writer has open.
void removeUnlessHeld(const std::filesystem::path& file) {
    _wremove(file.c_str());
}

bool flushToDisk(std::FILE* stream) {
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

/// The C library cannot open a folder here. NTFS keeps a journal of renames.
std::error_code syncFolder(const std::filesystem::path& /*folder*/) {
    return {};
}

#else

/// Holds a lock for as long as the stream is open, which tells others that the writer is alive.
std::FILE* openLocked(const std::filesystem::path& file, int flags) {
    const int descriptor = open(file.c_str(), flags | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0) return nullptr;
    flock(descriptor, LOCK_EX | LOCK_NB);
    std::FILE* stream = fdopen(descriptor, "wb");
    if (!stream) close(descriptor);
    return stream;
}

std::FILE* createExclusively(const std::filesystem::path& file) {
    return openLocked(file, O_CREAT | O_EXCL);
}

void removeUnlessHeld(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) unlink(file.c_str());
    close(descriptor);
}

bool flushToDisk(std::FILE* stream) {
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

/// Only a fault of the disk counts, since some folders cannot be opened and some file systems cannot sync one.
std::error_code syncFolder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return {};
    const bool failed = fsync(descriptor) != 0 && (errno == EIO || errno == ENOSPC);
    const std::error_code error = failed ? lastSystemError() : std::error_code();
    close(descriptor);
    return error;
}

#endif

#if defined(__linux__) && defined(O_TMPFILE)

/// A file that goes with its writer, however that ends. Null where the file system has no such thing.
std::FILE* createUnnamed(const std::filesystem::path& folder) {
    return access("/proc/self/fd", X_OK) == 0 ? openLocked(folder, O_TMPFILE) : nullptr;
}

bool giveName(std::FILE* stream, const std::filesystem::path& name) {
    const std::string self = "/proc/self/fd/" + std::to_string(fileno(stream));
    return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

#else

std::FILE* createUnnamed(const std::filesystem::path& /*folder*/) {
    return nullptr;
}

bool giveName(std::FILE* /*stream*/, const std::filesystem::path& /*name*/) {
    return false;
}

#endif

constexpr std::chrono::hours abandonedAfter{1};

/// Listing a folder for each of its files would take quadratic time, and what is left there ages only slowly.
bool isDueForSweep(const std::filesystem::path& folder) {
    static std::mutex mutex;
    static std::set<std::filesystem::path> swept;
    static auto since = std::chrono::steady_clock::now();
    const std::lock_guard lock(mutex);
    if (const auto now = std::chrono::steady_clock::now(); now - since > abandonedAfter) {
        swept.clear();
        since = now;
    }
    return swept.insert(folder).second;
}

/// Removes what interrupted writers have left. A recent file stays even if nobody holds it, since older releases take
/// no lock and a network drive may not show one.
void sweepTemporaries(const std::filesystem::path& folder) {
    const auto longAgo = std::filesystem::file_time_type::clock::now() - abandonedAfter;
    std::error_code error, unreadable;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (isTemporaryName(pathText(entry->path().filename())) && entry->is_regular_file(unreadable) &&
            entry->last_write_time(unreadable) < longAgo && !unreadable)
            removeUnlessHeld(entry->path());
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
    if (isDueForSweep(folderHolding(target_))) sweepTemporaries(folderHolding(target_));
    stream_ = createUnnamed(folderHolding(target_));
    if (!stream_) {
        const auto temporary = newTemporaryBeside(target_);
        stream_ = createExclusively(temporary);
        if (!stream_) fail(lastSystemError());
        temporary_ = temporary;
    }
#ifndef _WIN32
    if (exists(status)) fchmod(fileno(stream_), static_cast<mode_t>(status.permissions()));
#endif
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
    if (!flushToDisk(stream_)) fail(lastSystemError());
    if (temporary_.empty()) {
        // A link cannot replace a file, so this one has a name of its own for a moment.
        const auto temporary = newTemporaryBeside(target_);
        if (!giveName(stream_, temporary)) fail(lastSystemError());
        temporary_ = temporary;
    }
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail(lastSystemError());
    std::error_code error;
    std::filesystem::rename(temporary_, target_, error);
    if (error) fail(error);
    temporary_.clear();
    error = syncFolder(folderHolding(target_));
    if (error)
        throw FileError(pathText(named_), "", "was written, but may not have reached the disk: " + error.message());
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
