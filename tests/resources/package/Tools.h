#pragma once

#include "tests/support/Scratch.h"

#include <QProcess>
#include <QTest>
#include <QThread>

namespace cairn::test {

struct ToolRun {
    int status = -1;   ///< -1 if it did not start, crashed or did not end
    QByteArray output; ///< both streams
};

inline QString named(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

inline ToolRun runTool(const Scratch& folder, const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setWorkingDirectory(named(folder.path()));
    process.start(program, arguments);
    if (!process.waitForFinished(280'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, process.errorString().toUtf8()};
    return {process.exitCode(), process.readAll()};
}

/// Configures a game into the folder's `build`, with the compiler that built Cairn.
inline ToolRun configureGame(const Scratch& folder, const std::filesystem::path& source, const QStringList& settings,
                             const QString& flags = {}) {
    return runTool(folder, CAIRN_CMAKE,
                   QStringList{"-S", named(source), "-B", "build", "-G", CAIRN_GENERATOR,
                               QString("-DCMAKE_CXX_COMPILER=") + CAIRN_COMPILER, "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                               "-DCMAKE_CXX_FLAGS=" CAIRN_COMPILER_FLAGS " " + flags} +
                       settings);
}

inline ToolRun buildGame(const Scratch& folder) {
    return runTool(folder, CAIRN_CMAKE,
                   {"--build", "build", "--parallel", QString::number(QThread::idealThreadCount())});
}

} // namespace cairn::test

#define CAIRN_SUCCEEDS(run)                                                                                            \
    do {                                                                                                               \
        const ::cairn::test::ToolRun finished = (run);                                                                 \
        QVERIFY2(finished.status == 0, finished.output.right(900).constData());                                        \
    } while (false)
