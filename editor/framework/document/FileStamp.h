#pragma once

#include "engine/runtime/support/Progress.h"

#include <QString>

namespace cairn {

/// Tells one version of a file from the next.
struct FileStamp {
    qint64 modifiedMs = 0;
    qint64 size = -1;    ///< below 0 if there is no such file
    QString digest = {}; ///< empty if the file could not be read, and in the backups of older releases

    /// Reads the whole file, so keep it off the GUI thread.
    static FileStamp of(const QString& file, const Progress& progress = {});
    bool exists() const { return size >= 0; }
    /// Goes by size and time only if a digest is missing.
    bool sameContent(const FileStamp& other) const;
    bool operator==(const FileStamp&) const = default;
};

} // namespace cairn
