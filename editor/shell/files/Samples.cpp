#include "editor/shell/files/Samples.h"

#include "engine/authoring/levelfile/LevelFile.h"

#include <QDir>

namespace cairn {

QStringList sampleNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/samples").entryInfoList({"*.cairn"}, QDir::Files, QDir::Name))
        names << file.completeBaseName();
    return names;
}

QString sampleTitle(const QString& name) {
    return name.left(1).toUpper() + name.mid(1).replace('-', ' ');
}

Level loadSample(const QString& name, const Progress& progress) {
    QFile file(":/samples/" + name + ".cairn");
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return parseLevel(text.toStdString(), name.toStdString(), progress);
}

} // namespace cairn
