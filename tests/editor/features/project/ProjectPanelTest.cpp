#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/project/ProjectFile.h"
#include "engine/authoring/project/Sharing.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace cairn::test {

class ProjectPanelTest : public QObject {
    Q_OBJECT

    /// The mud of "two" and "three" has drifted.
    static void openGame(Designer& designer, const std::vector<std::string>& levels) {
        Level level = flatLevel(6, 6);
        saveLevel(level, designer.folder / "two.cairn");
        saveLevel(level, designer.folder / "three.cairn");
        level.layers[1].penalty = 50;
        saveLevel(level, designer.folder / "one.cairn");
        designer.folder.write("bad.cairn", "{");
        Project project;
        project.levels = levels;
        project.exportFolder = "nav";
        shareExtras(project, level);
        saveProject(project, designer.folder / "game.cairnproj");
        designer.window.start({designer.pathOf("game.cairnproj")});
    }

    static QString states(Designer& designer) {
        const auto& list = designer.widget<QTreeWidget>("project.levels");
        QStringList rows;
        for (int row = 0; row < list.topLevelItemCount(); ++row)
            rows << list.topLevelItem(row)->text(0) + ": " + list.topLevelItem(row)->text(1);
        return rows.join("; ");
    }

    static QString news(Designer& designer) { return designer.widget<QLabel>("project.news").text(); }

    static void openRow(Designer& designer, const QString& name) {
        QTRY_VERIFY(states(designer).contains(name));
        designer.clickRow("project.levels", name);
        auto& list = designer.widget<QTreeWidget>("project.levels");
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.currentItem()).center());
        QTest::mouseRelease(list.viewport(), Qt::LeftButton);
        QTRY_COMPARE(designer.workspace().document().name(), name + ".cairn");
    }

    static void press(Designer& designer, const QString& button) {
        QTRY_VERIFY(designer.widget<QAbstractButton>("project.button." + button).isVisible());
        designer.clickButton("project.button." + button);
    }

    static void acceptNextDialog(Designer& designer) {
        designer.onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
    }

private slots:
    void exportAgainUsesTheProjectsFolder() {
        Designer designer;
        openGame(designer, {"one.cairn"});
        openRow(designer, "one");
        QTRY_VERIFY(designer.workspace().analysis().project());
        designer.press("Ctrl+Shift+E");
        QVERIFY(exists(designer.folder / "nav/one.json"));
        QVERIFY(designer.level().exportOptions.file.empty());
    }

    void eachLevelShowsItsStateAndTheRestGoOn() {
        Designer designer;
        openGame(designer, {"gone.cairn", "bad.cairn", "one.cairn", "two.cairn"});
        QTRY_COMPARE(states(designer), "gone: missing; bad: damaged; one: not exported; two: drift, not exported");
        press(designer, "exportAll");
        QTRY_COMPARE(news(designer), "2 of 4 exported.");
        QCOMPARE(states(designer), "gone: missing; bad: damaged; one: ok; two: drift");
        QVERIFY(exists(designer.folder / "nav/one.json"));
        saveLevel(levelFromRows({"0 0"}), designer.folder / "one.cairn");
        QTRY_VERIFY(states(designer).contains("one: drift, export stale"));
    }

    void thePanelShowsOnlyWithAProject() {
        Designer designer(flatLevel(4, 4));
        const auto& dock = designer.widget<QDockWidget>("dock.project");
        QVERIFY(!dock.isVisible());
        openGame(designer, {"one.cairn"});
        QTRY_VERIFY(dock.isVisible());
        QCOMPARE(designer.window.profile().recentFiles().value(0), designer.pathOf("game.cairnproj"));
        press(designer, "addCurrent");
        QTRY_VERIFY(states(designer).contains("level: drift"));
        designer.clickRow("project.levels", "one");
        press(designer, "remove");
        QCOMPARE(loadProject(designer.folder / "game.cairnproj").levels.size(), 1U);
        QVERIFY(exists(designer.folder / "one.cairn"));
        press(designer, "close");
        QVERIFY(!dock.isVisible());
    }

    void driftHasTwoWaysOut() {
        Designer designer;
        openGame(designer, {"one.cairn", "two.cairn"});
        openRow(designer, "two");
        QTRY_VERIFY(designer.widget<QLabel>("project.notice").text().contains("penalty is 30, not 50"));
        QTRY_VERIFY(designer.workspace().analysis().report() &&
                    designer.workspace().analysis().report()->count(Severity::Warning) == 1);
        designer.answerReview();
        press(designer, "sync");
        QCOMPARE(designer.lastMessage, "layer \"mud\": changed penalty from 30 to 50\n");
        QCOMPARE(designer.level().layers[1].penalty, 50);
        designer.press("Ctrl+Z");
        QVERIFY(!designer.workspace().document().modified());
        acceptNextDialog(designer);
        press(designer, "share");
        QCOMPARE(loadProject(designer.folder / "game.cairnproj").shared.layers[1].penalty, 30);
        QTRY_COMPARE(states(designer), "one: drift, not exported; two*: not exported");

        designer.workspace().document().edit("Penalty", [](Level& level) { level.layers[1].penalty = 9; });
        designer.answerReview();
        press(designer, "take");
        QCOMPARE(designer.level().layers[1].penalty, 30);
    }

    void syncAllEditsOpenLevelsInTheirTabs() {
        Designer designer;
        openGame(designer, {"one.cairn", "two.cairn", "three.cairn"});
        openRow(designer, "two");
        const std::string saved = designer.folder.read("two.cairn");
        designer.answerReview(false);
        press(designer, "syncAll");
        QVERIFY(designer.lastMessage.contains("three.cairn") && designer.lastMessage.contains("two.cairn (open)"));
        QCOMPARE(designer.folder.read("three.cairn"), saved);
        designer.answerReview();
        press(designer, "syncAll");
        QCOMPARE(loadLevel(designer.folder / "three.cairn").layers[1].penalty, 50);
        QCOMPARE(designer.level().layers[1].penalty, 50);
        QCOMPARE(designer.folder.read("two.cairn"), saved);
        designer.press("Ctrl+Z");
        QVERIFY(!designer.workspace().document().modified());
    }

    void unsavedEditsAreCheckedButNotExportedUnasked() {
        Designer designer;
        openGame(designer, {"one.cairn"});
        openRow(designer, "one");
        designer.workspace().document().edit("Conflict",
                                             [](Level& level) { level.conflicts.push_back({"unsettled"}); });
        press(designer, "checkAll");
        QTRY_COMPARE(news(designer), "0 of 1 passed. 1 checked with unsaved edits.");
        QCOMPARE(states(designer), "one*: 1 conflict, not exported");
        designer.answerWithButton("Export Without the Edits");
        press(designer, "exportAll");
        QTRY_COMPARE(news(designer), "1 of 1 exported.");
        designer.answerWithButton("Save and Export");
        press(designer, "exportAll");
        QTRY_COMPARE(news(designer), "0 of 1 exported.");
        QVERIFY(!designer.workspace().document().modified());
    }

    void aBatchCanBeCancelled() {
        Designer designer;
        openGame(designer, {"one.cairn", "two.cairn"});
        designer.window.commands().find("project.exportAll")->trigger();
        // Before any result can arrive, and so before it shows.
        designer.widget<QWidget>("welcome").findChild<QPushButton*>("project.button.cancel")->click();
        QTRY_COMPARE(news(designer), "Cancelled after 0 of 2.");
        QVERIFY(!exists(designer.folder / "nav/two.json"));
    }

    void aNewLevelStartsLikeTheLevelsThatMadeTheProject() {
        Level level = flatLevel(4, 4);
        level.agents = {withId(Agent{"guard"})};
        level.kinds = {withId(Kind{"chest"})};
        Designer designer(level);
        designer.answerWithButton("The Open Levels");
        designer.answerWithFile(designer.pathOf("game"));
        designer.window.commands().find("project.new")->trigger();
        acceptNextDialog(designer);
        designer.answerWithFile(designer.pathOf("docks"));
        press(designer, "newLevel");
        QCOMPARE(designer.workspace().document().name(), "docks.cairn");
        QVERIFY(designer.level().layers == level.layers && designer.level().agents == level.agents);
        QVERIFY(designer.level().kinds == level.kinds);
        QTRY_COMPARE(states(designer), "level: not exported; docks: not exported");
    }

    void aNewProjectTakesItsFolder() {
        Designer designer;
        create_directory(designer.folder / "levels");
        saveLevel(flatLevel(2, 2), designer.folder / "levels/keep.cairn");
        designer.folder.write("bad.cairn", "{");
        designer.answerWithFile(designer.pathOf("game"));
        designer.window.commands().find("project.new")->trigger();
        QTRY_COMPARE(states(designer), "bad: damaged; keep: not exported");
    }
};

CAIRN_TEST(ProjectPanelTest);

} // namespace cairn::test

#include "ProjectPanelTest.moc"
