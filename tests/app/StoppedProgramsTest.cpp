#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QTest>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace cairn::test {

/// The real programs, under the limits and signals that would end them.
class StoppedProgramsTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_UNIX
    static void start(QProcess& process, const Scratch& folder, const QString& program, const QString& arguments,
                      std::optional<rlim_t> largestFile = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path().c_str());
        process.setChildProcessModifier([largestFile] {
            for (const int number : {SIGXFSZ, SIGTERM, SIGHUP, SIGINT})
                std::signal(number, SIG_DFL);
            const rlimit limit{largestFile.value_or(0), largestFile.value_or(0)};
            if (largestFile) setrlimit(RLIMIT_FSIZE, &limit);
        });
        process.start(program, QProcess::splitCommand(arguments));
    }

    static QFileInfoList recoveryFiles(const Scratch& folder, const QString& pattern) {
        return QDir((folder / "recovery").c_str()).entryInfoList({pattern}, QDir::Files);
    }

    /// Taking its file away is the one way to give the editor unsaved work without a mouse.
    static bool makeUnsaved(const Scratch& folder) {
        return QTest::qWaitFor([&] { return folder.read("settings.ini").find("mine.cairn") != std::string::npos; },
                               60000) &&
               remove(folder / "mine.cairn");
    }

private slots:
    void theCommandLineReportsAFileSizeLimit() {
        const Program program;
        program.write("out.cairn", "old");
        const auto before = program.names();
        QProcess cairn;
        start(cairn, program, CAIRN_PROGRAM, "import mine.cairn -o out.cairn", 100);
        QVERIFY(cairn.waitForFinished());
        QCOMPARE(cairn.exitStatus(), QProcess::NormalExit);
        QCOMPARE(cairn.exitCode(), 2);
        QVERIFY(cairn.readAllStandardError().contains("out.cairn: cannot be written: File too large"));
        QCOMPARE(program.read("out.cairn"), "old");
        QCOMPARE(program.names(), before);
    }

    void theEditorOutlivesAFileSizeLimit() {
        const Scratch folder;
        saveLevel(flatLevel(8, 2000), folder / "mine.cairn");
        QProcess editor;
        start(editor, folder, CAIRN_EDITOR_PROGRAM, "--profile . mine.cairn", 4096);
        QVERIFY(makeUnsaved(folder));
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder, "*.json").size(), 1, 60000);
        editor.terminate();
        QVERIFY(editor.waitForFinished());
        const QByteArray said = editor.readAllStandardError();
        QVERIFY2(said.contains("mine.cairn could not be backed up") && said.contains("cannot be written"), said);
    }

    void aSignalBacksUpUnsavedWork_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGINT") << SIGINT;
    }
    void aSignalBacksUpUnsavedWork() {
        QFETCH(const int, number);
        const Scratch folder;
        saveLevel(flatLevel(6, 6), folder / "mine.cairn");
        QProcess editor;
        start(editor, folder, CAIRN_EDITOR_PROGRAM, "--profile . mine.cairn");
        QVERIFY(makeUnsaved(folder));
        // Autosave writes each state once, so only the signal can bring this file back.
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder, "*.cairn").size(), 1, 60000);
        const std::filesystem::path backup = recoveryFiles(folder, "*.cairn").front().filesystemFilePath();
        QVERIFY(std::filesystem::remove(backup));
        QCOMPARE(kill(static_cast<pid_t>(editor.processId()), number), 0);
        QVERIFY(editor.waitForFinished());
        QCOMPARE(editor.exitStatus(), QProcess::CrashExit);
        QVERIFY(loadLevel(backup) == flatLevel(6, 6));
    }
#endif
};

CAIRN_TEST(StoppedProgramsTest);

} // namespace cairn::test

#include "StoppedProgramsTest.moc"
