#include "editor/framework/document/FileStamp.h"

#include "engine/runtime/support/Hash.h"

#include <QDateTime>
#include <QFileInfo>

namespace cairn {

FileStamp FileStamp::of(const QString& file, const Progress& progress) {
    const QFileInfo info(file);
    if (!info.exists()) return {};
    FileStamp stamp{info.lastModified().toMSecsSinceEpoch(), info.size()};
    QFile stream(file);
    if (!info.isFile() || !stream.open(QIODevice::ReadOnly)) return stamp; // reading a pipe would empty it
    constexpr qint64 blockBytes = 1 << 18; // part of the digest's meaning, which backups store
    std::string digest = digestOf({});
    for (QByteArray block; !(block = stream.read(blockBytes)).isEmpty();) {
        digest += digestOf({block.constData(), static_cast<std::size_t>(block.size())});
        digest = digestOf(digest);
        report(progress, stream.pos(), stamp.size);
    }
    if (stream.error() == QFile::NoError) stamp.digest = QString::fromStdString(digest);
    return stamp;
}

bool FileStamp::sameContent(const FileStamp& other) const {
    if (!digest.isEmpty() && !other.digest.isEmpty()) return digest == other.digest;
    return modifiedMs == other.modifiedMs && size == other.size;
}

} // namespace cairn
