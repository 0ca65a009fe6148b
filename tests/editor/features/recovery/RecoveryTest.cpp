#include "editor/features/recovery/Autosave.h"
#include "editor/shell/LastChance.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QDialog>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>

namespace cairn::test {
namespace {

qsizetype backupsIn(const QString& profile) {
    return QDir(profile + "/recovery").entryList({"*.cairn"}, QDir::Files).size();
}

/// Rewrites the level's file with other heights, and keeps its size and time.
Level changeInSecret(const std::filesystem::path& file) {
    const auto time = last_write_time(file);
    const auto size = file_size(file);
    Level other = levelFromRows(std::vector<std::string>(6, "6*1"));
    saveLevel(other, file);
    last_write_time(file, time);
    if (file_size(file) != size) qFatal("the size has changed");
    return other;
}

} // namespace

/// The editor that RecoveryTest starts in a process of its own, and kills.
class DoomedEditor : public QObject {
    Q_OBJECT

private slots:
    void paintsAndWaits() {
        Designer designer(qEnvironmentVariable("CAIRN_DOOMED_PROFILE"));
        QVERIFY(designer.window.files().open(qEnvironmentVariable("CAIRN_DOOMED_FILE")));
        QCoreApplication::processEvents();
        designer.click({2, 2});
        designer.workspace().open(std::make_unique<Document>(flatLevel(5, 5)));
        designer.click({1, 3});
        QTest::qWait(60000);
    }

    void isStoppedInMidStrokeUnderADialog() {
        Designer designer(qEnvironmentVariable("CAIRN_DOOMED_PROFILE"));
        const LastChance lastChance([&] { designer.window.rescueWork(); });
        for (const int width : {4, 5, 6}) {
            designer.workspace().open(std::make_unique<Document>(flatLevel(width, 5)));
            QCoreApplication::processEvents();
            if (width == 5) designer.click({1, 3});
        }
        designer.hold({{1, 3}, {2, 3}});
        const Document& document = designer.workspace().document();
        QVERIFY(document.level() != document.history().current());
        designer.onDialog([](QWidget& /*dialog*/) { std::raise(SIGTERM); });
        QDialog(&designer.window).exec();
    }
};

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void workSurvivesAKilledEditor() {
        const QTemporaryDir profile;
        const QString file = profile.filePath("keep.cairn");
        Level first = flatLevel(6, 6);
        first.exportOptions.file = profile.filePath("nav.json").toStdString();
        saveLevel(first, toPath(file));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CAIRN_DOOMED_PROFILE", profile.path());
        environment.insert("CAIRN_DOOMED_FILE", file);
        environment.insert("TMPDIR", profile.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"DoomedEditor", "paintsAndWaits"});
        QTRY_COMPARE_WITH_TIMEOUT(backupsIn(profile.path()), 2, 50000);

        Designer designer(profile.path());
        designer.window.start({}); // no dialog: that editor still runs
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        designer.answerWithButton("Later");
        designer.window.start({});
        QCOMPARE(designer.workspace().tabCount(), 0);
        designer.answerWithButton("Recover");
        designer.window.start({});
        QCOMPARE(designer.workspace().tabCount(), 2);
        QCOMPARE(backupsIn(profile.path()), 2);

        if (designer.workspace().document().file().isEmpty()) designer.press("Ctrl+Tab");
        QCOMPARE(designer.column({2, 2}), "0d");
        QVERIFY(designer.level().exportOptions == first.exportOptions);
        QVERIFY(loadLevel(toPath(file)) == first);
        designer.press("Ctrl+S");
        QVERIFY(loadLevel(toPath(file)) == designer.level());
        QTRY_COMPARE(backupsIn(profile.path()), 1);
        designer.press("Ctrl+Tab");
        QCOMPARE(designer.column({1, 3}), "0d");
        designer.answerWithButton("Discard");
        designer.press("Ctrl+W");
        QCOMPARE(backupsIn(profile.path()), 0);
    }

#ifdef Q_OS_UNIX
    void aSignalBacksUpEveryTabAndTheStroke() {
        const QTemporaryDir profile;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CAIRN_DOOMED_PROFILE", profile.path());
        environment.insert("TMPDIR", profile.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"DoomedEditor", "isStoppedInMidStrokeUnderADialog"});
        QVERIFY(doomed.waitForFinished(60000));
        QCOMPARE(doomed.exitStatus(), QProcess::CrashExit);

        Designer designer(profile.path());
        designer.answerWithButton("Recover");
        designer.window.start({});
        QCOMPARE(designer.workspace().tabCount(), 2);
        for (const int tab : {0, 1}) {
            designer.workspace().switchTo(tab);
            QCOMPARE(designer.column({1, 3}), "0d");
        }
    }
#endif

#ifndef QT_NO_SESSIONMANAGER
    void theEndOfTheDesktopSessionBacksUpAtOnce() {
        const QTemporaryDir profile;
        Designer designer(flatLevel(6, 6), profile.path());
        const LastChance lastChance([&] { designer.window.rescueWork(); });
        designer.hold({{2, 2}});
        int manager = 0; // only Qt can make a real one, and nobody looks at it
        QVERIFY(QMetaObject::invokeMethod(qApp, "commitDataRequest", QGenericArgument("QSessionManager&", &manager)));
        QCOMPARE(backupsIn(profile.path()), 1);
        designer.press("Esc");
        designer.letGo();
        QTRY_COMPARE(backupsIn(profile.path()), 0);
    }
#endif

    void aChangeThatKeepsSizeAndTimeIsReloaded() {
        Designer designer(flatLevel(6, 6));
        QTest::qWait(1000); // lets the watch see the old file first
        const Level other = changeInSecret(designer.folder / "level.cairn");
        QTRY_VERIFY_WITH_TIMEOUT(designer.level() == other, 60000);
    }

    void saveAllAsksAboutAChangeThatKeepsSizeAndTime() {
        Designer designer(flatLevel(6, 6));
        designer.click({2, 2});
        designer.workspace().open(std::make_unique<Document>(flatLevel(5, 5)));
        const Level other = changeInSecret(designer.folder / "level.cairn");
        designer.answerWithButton("Cancel");
        QVERIFY(!designer.window.files().saveAll());
        QVERIFY(designer.lastMessage.contains("Another program has changed"));
        QVERIFY(loadLevel(designer.folder / "level.cairn") == other);
    }

    void aTouchedFileIsSavedUnasked() {
        Designer designer(flatLevel(6, 6));
        designer.click({2, 2});
        const auto file = designer.folder / "level.cairn";
        last_write_time(file, last_write_time(file) + std::chrono::hours(1));
        designer.press("Ctrl+S");
        QVERIFY(loadLevel(file) == designer.level());
    }

    void recoveredWorkKnowsTheContentOfItsFile() {
        const QTemporaryDir profile;
        const QString file = profile.filePath("keep.cairn");
        saveLevel(flatLevel(6, 6), toPath(file));
        Backup(profile.filePath("recovery/a")).write(flatLevel(7, 7), {file, "keep.cairn", FileStamp::of(file)}, {});
        const Level other = changeInSecret(toPath(file));
        Designer designer(profile.path());
        designer.answerWithButton("Recover");
        designer.window.start({});
        designer.answerWithButton("Cancel");
        QVERIFY(!designer.window.files().save());
        QVERIFY(loadLevel(toPath(file)) == other);
    }

    void aBackupWithoutADigestIsRecovered() {
        const Scratch profile;
        create_directory(profile / "recovery");
        saveLevel(flatLevel(6, 6), profile / "keep.cairn");
        saveLevel(flatLevel(7, 7), profile / "recovery/a.cairn");
        const QFileInfo file(profile / "keep.cairn");
        const QJsonObject origin{{"file", file.filePath()},
                                 {"name", "keep.cairn"},
                                 {"modified", file.lastModified().toMSecsSinceEpoch()},
                                 {"size", file.size()}};
        profile.write("recovery/a.json", QJsonDocument(origin).toJson().toStdString());
        Designer designer(file.path());
        designer.answerWithButton("Recover");
        designer.window.start({});
        QTRY_VERIFY(!designer.workspace().document().stamp().digest.isEmpty());
        QVERIFY(designer.window.isWindowModified());
        designer.press("Ctrl+S");
        QVERIFY(loadLevel(profile / "keep.cairn") == flatLevel(7, 7));
    }

    void quittingLeavesNoBackup() {
        const QTemporaryDir profile;
        {
            Designer designer(flatLevel(6, 6), profile.path());
            designer.click({2, 2});
            QTRY_COMPARE_WITH_TIMEOUT(backupsIn(profile.path()), 1, 30000);
            designer.answerWithButton("Discard");
            designer.press("Ctrl+Q");
        }
        QVERIFY(QDir(profile.filePath("recovery")).isEmpty());
    }

    void aChangedFileIsReloadedAsAnUndoStep() {
        Designer designer(flatLevel(6, 6));
        saveLevel(flatLevel(12, 3), designer.folder / "level.cairn");
        QTRY_COMPARE(designer.level().grid.width, 12);
        QVERIFY(!designer.window.isWindowModified());
        designer.press("Ctrl+Z");
        QVERIFY(designer.level() == flatLevel(6, 6));
    }

    void aChangedFileIsNeverOverwrittenUnasked() {
        Designer designer(flatLevel(6, 6));
        designer.click({2, 2});
        designer.answerWithButton("Keep Mine");
        saveLevel(flatLevel(12, 3), designer.folder / "level.cairn");
        QTRY_VERIFY(designer.lastMessage.contains("changed on disk"));
        designer.answerWithButton("Cancel");
        designer.press("Ctrl+S");
        QVERIFY(loadLevel(designer.folder / "level.cairn") == flatLevel(12, 3));
        designer.answerWithButton("Overwrite");
        designer.press("Ctrl+S");
        QVERIFY(loadLevel(designer.folder / "level.cairn") == designer.level());
        QCOMPARE(designer.column({2, 2}), "0d");
    }

    void aDamagedFileMakesTheLevelUnsavedUntilItIsFixed() {
        Designer designer(flatLevel(6, 6));
        designer.folder.write("level.cairn", "not a level");
        QTRY_VERIFY(designer.window.isWindowModified());
        QVERIFY(designer.level() == flatLevel(6, 6));
        saveLevel(flatLevel(12, 3), designer.folder / "level.cairn");
        QTRY_COMPARE(designer.level().grid.width, 12);
        QVERIFY(!designer.window.isWindowModified());
    }
};

CAIRN_TEST(DoomedEditor);
CAIRN_TEST(RecoveryTest);

} // namespace cairn::test

#include "RecoveryTest.moc"
