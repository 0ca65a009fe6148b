#pragma once

#include <QString>

namespace cairn {

/// Tells that a file has changed without reading it. Whatever watches a file polls this, because change notices get
/// lost when a file is replaced, and on network drives.
struct FileGlance {
    qint64 size = -1; ///< below 0 if there is no such file
    qint64 modifiedMs = 0;
    qint64 touchedMs = 0; ///< moves even if the time of modification is put back

    /// A network drive may be slow to answer, so keep it off the GUI thread.
    static FileGlance at(const QString& file);
    bool operator==(const FileGlance&) const = default;
};

} // namespace cairn
