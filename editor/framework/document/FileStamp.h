#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace cairn {

/// Tells one version of a file from the next without reading it.
struct FileStamp {
    qint64 modifiedMs = 0;
    qint64 size = -1; ///< below 0 if there is no such file

    static FileStamp of(const QString& file) {
        const QFileInfo info(file);
        return info.exists() ? FileStamp{info.lastModified().toMSecsSinceEpoch(), info.size()} : FileStamp{};
    }
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace cairn
