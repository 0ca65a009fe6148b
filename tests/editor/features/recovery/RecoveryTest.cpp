#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QProcess>

namespace cairn::test {
namespace {

qsizetype backupsIn(const QString& profile) {
    return QDir(profile + "/recovery").entryList({"*.cairn"}, QDir::Files).size();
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
        doomed.start(QCoreApplication::applicationFilePath(), {"DoomedEditor"});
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

    void aDamagedFileMakesTheLevelUnsavedUntilItIsMended() {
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
