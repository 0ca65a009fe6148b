#include "editor/framework/document/FileGlance.h"

#include <QDateTime>
#include <QFileInfo>

namespace cairn {

FileGlance FileGlance::at(const QString& file) {
    const QFileInfo info(file);
    if (!info.exists()) return {};
    return {info.size(), info.lastModified().toMSecsSinceEpoch(), info.metadataChangeTime().toMSecsSinceEpoch()};
}

} // namespace cairn
