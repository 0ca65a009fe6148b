#pragma once

#include "tests/support/Levels.h"
#include "tests/support/Scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace cairn::test {

struct Ran {
    int status = -1; ///< -1 if it crashed or did not end
    QString out;
    QString err;

    QJsonValue json(int line = 0) const {
        return QJsonDocument::fromJson(out.split('\n').value(line).toUtf8()).object();
    }
};

/// Runs the real `cairn` with no display, in a folder that holds the version 1 level as mine.cairn.
class Program : public Scratch {
public:
    Program() { copy_file(sourceFile("tests/data/version-1.cairn"), *this / "mine.cairn"); }

    Ran run(const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdU16String(path().u16string()));
        process.start(CAIRN_PROGRAM, QProcess::splitCommand(arguments));
        if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit) return {};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
};

inline QByteArray compact(const QJsonValue& list) {
    return QJsonDocument(list.toArray()).toJson(QJsonDocument::Compact);
}

} // namespace cairn::test
