#include "editor/features/exporting/Exports.h"
#include "editor/headless/export/Freshness.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStatusBar>

namespace cairn::test {

class ExportTest : public QObject {
    Q_OBJECT

    static Level exportingOnSave(const std::string& file, int side = 6) {
        Level level = flatLevel(side, side);
        level.exportOptions = {.file = file, .onSave = true};
        return level;
    }

    /// Whether the file is an export of the level as it is on disk.
    static bool isOfSavedLevel(const Designer& designer, const char* name) {
        return judgeExport(shared(loadLevel(designer.folder / "level.cairn")), designer.folder / name).freshness ==
               Freshness::Current;
    }

    static bool exportsEnd(Designer& designer) {
        return QTest::qWaitFor([&] { return !designer.window.findChild<Exports*>()->background().busy(); }, 60000);
    }

    static void fill(Designer& designer, const QString& id, const QString& text) {
        auto& field = designer.widget<QWidget>(id);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&field, Qt::Key_Delete);
        QTest::keyClicks(&field, text);
    }

    static void stepDown(Designer& designer, const QString& id, int rows) {
        for (; rows > 0; --rows)
            QTest::keyClick(&designer.widget<QWidget>(id), Qt::Key_Down);
    }

    static void toggleAgent(Designer& designer, int row) {
        auto& list = designer.widget<QListWidget>("export.agents");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {10, list.visualItemRect(list.item(row)).center().y()});
    }

    static QString obstacle(Designer& designer) {
        return designer.widget<QPushButton>("export.accept").isEnabled()
                   ? ""
                   : designer.widget<QLabel>("export.notice").text();
    }

private slots:
    void theOptionsAreOneStepAndAreSaved() {
        Level level = flatLevel(6, 4);
        level.agents.push_back(withId(Agent{"cart"}));
        Designer designer(level);
        designer.onDialog([&](QWidget& /*dialog*/) {
            stepDown(designer, "export.format", 1);
            toggleAgent(designer, 0);
            stepDown(designer, "export.axes", 2);
            fill(designer, "export.scale", "2");
            fill(designer, "export.originX", "-10");
            designer.lastMessage =
                designer.widget<QLabel>("export.directions").text() + designer.widget<QLabel>("export.extent").text();
            designer.clickButton("export.accept");
        });
        designer.press("Ctrl+E");
        QVERIFY(designer.lastMessage.contains("down is −Z, and the sky is +Y"));
        QVERIFY2(designer.lastMessage.contains("X -11 to 1,  Y 0 to 0,  Z -7 to 1"), qPrintable(designer.lastMessage));
        const ExportOptions wanted{designer.pathOf("level.cairnnav").toStdString(), {Axes::Unity, 2, {-10, 0, 0}}};
        QVERIFY(designer.level().exportOptions == wanted);
        QVERIFY(!designer.level().agents[0].exported);
        designer.press("Ctrl+S");
        QVERIFY(isOfSavedLevel(designer, "level.cairnnav"));

        designer.click({2, 2});
        designer.press("Ctrl+S");
        QVERIFY(exportsEnd(designer) && !isOfSavedLevel(designer, "level.cairnnav"));
        designer.press("Ctrl+Shift+E");
        QVERIFY(isOfSavedLevel(designer, "level.cairnnav"));
        designer.press("Ctrl+Z");
        designer.press("Ctrl+Z");
        QVERIFY(designer.level() == level);
    }

    void alignMovesTheOriginOntoTheEnginesGrid() {
        Designer designer(flatLevel(6, 4));
        designer.onDialog([&](QWidget& /*dialog*/) {
            stepDown(designer, "export.axes", 2);
            designer.clickButton("export.align");
            designer.clickButton("export.align");
            designer.clickButton("export.accept");
        });
        designer.press("Ctrl+E");
        QVERIFY((designer.level().exportOptions.world == WorldFrame{Axes::Unity, 1, {0.5, 0, -0.5}}));
    }

    void aNameForUnityIsBinaryUntilAnotherFormatIsChosen() {
        Designer designer(exportingOnSave("nav.cairnnav.bytes"));
        designer.onDialog([&](QWidget& /*dialog*/) { designer.clickButton("export.accept"); });
        designer.press("Ctrl+E");
        QVERIFY(exportsEnd(designer) && isOfSavedLevel(designer, "nav.cairnnav.bytes"));
        designer.onDialog([&](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QWidget*>("export.format"), Qt::Key_Up);
            designer.clickButton("export.accept");
        });
        designer.press("Ctrl+E");
        QCOMPARE(designer.level().exportOptions.file, designer.pathOf("nav.json").toStdString());
    }

    void aOneOffLeavesTheNavigationFileRemembered() {
        Level level = exportingOnSave("nav.json", 2);
        level.exportOptions.world.scale = 1.0 / 3;
        Designer designer(level);
        for (const char* name : {"costs.csv", "costs.png", "mesh.obj", "mesh.obj"}) {
            designer.answerExport(name);
            designer.press("Ctrl+E");
            QVERIFY(isOfSavedLevel(designer, name));
        }
        QVERIFY(!designer.window.isWindowModified());
    }

    void theDialogSaysWhatIsInTheWay() {
        Designer designer(levelFromRows({"0 0|3..4"}));
        QStringList said;
        designer.onDialog([&](QWidget& dialog) {
            for (const char* name : {"", "level.cairn/nav.json", "nav.txt", "level.cairn", "costs.csv", "nav.json"}) {
                fill(designer, "export.file", name);
                said << obstacle(designer);
            }
            toggleAgent(designer, 0);
            said << obstacle(designer);
            QTest::keyClick(&dialog, Qt::Key_Return);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        designer.press("Ctrl+Shift+E");
        const QStringList wanted{"Name the file",    "not a folder",          "must end in .json",
                                 "level's own file", "(1, 0) has 2 surfaces", "",
                                 "one agent"};
        for (int i = 0; i < wanted.size(); ++i)
            QVERIFY2(said.value(i).contains(wanted[i]) && said[i].isEmpty() == wanted[i].isEmpty(),
                     qPrintable(said.value(i)));
        QVERIFY(!designer.window.isWindowModified());
        QCOMPARE(designer.folder.names().size(), 1U);
    }

    void theDialogSaysWhatWouldSurprise() {
        Level level = exportingOnSave("nav.json");
        level.agents.push_back(withId(Agent{"cart"}));
        level.routes = {{"haul", "cart", {{{0, 0}, {3, 3}}}}};
        Designer designer(level);
        const auto notice = [&] { return designer.widget<QLabel>("export.notice").text(); };
        QStringList said;
        designer.onDialog([&](QWidget& /*dialog*/) {
            said << notice();
            stepDown(designer, "export.loader", 2);
            said << notice();
            stepDown(designer, "export.axes", 1);
            said << notice();
            toggleAgent(designer, 1);
            said << notice();
            fill(designer, "export.file", "game/levels/one.json");
            said << notice();
            fill(designer, "export.file", "game/levels/one.obj");
            said << notice();
            designer.clickButton("export.accept");
        });
        designer.press("Ctrl+E");
        const QStringList wanted{"", "Godot's axes", "", "1 route", "nav.json will no longer", "not line up"};
        for (int i = 0; i < wanted.size(); ++i)
            QVERIFY2(said.value(i).contains(wanted[i]) && said[i].isEmpty() == wanted[i].isEmpty(),
                     qPrintable(said.value(i)));
        QVERIFY(exists(designer.folder / "game/levels/one.obj"));
        QVERIFY(!designer.window.isWindowModified());
    }

    void otherFilesAreReplacedOnlyWhenConfirmed() {
        Designer designer(flatLevel(4, 4));
        designer.folder.write("map.json", "{}");
        designer.folder.write("CairnNav.cs", "mine");
        const auto exportWithLoader = [&](QWidget& dialog) {
            fill(designer, "export.file", "map");
            stepDown(designer, "export.loader", 1);
            designer.clickButton("export.accept");
            dialog.close();
        };
        designer.onDialog(exportWithLoader);
        designer.answerWithButton("Cancel");
        designer.press("Ctrl+E");
        QCOMPARE(designer.folder.read("map.json"), "{}");

        designer.onDialog(exportWithLoader);
        designer.answerWithButton("Replace");
        designer.answerWithButton("Keep It");
        designer.press("Ctrl+E");
        QVERIFY(isOfSavedLevel(designer, "map.json"));
        QCOMPARE(designer.folder.read("CairnNav.cs"), "mine");

        designer.onDialog(exportWithLoader);
        designer.answerWithButton("Replace");
        designer.press("Ctrl+E");
        QVERIFY(designer.folder.read("CairnNav.cs").find("class") != std::string::npos);
    }

    void savingExportsWhatWasSaved() {
        Designer designer(flatLevel(12, 12));
        designer.onDialog([&](QWidget& /*dialog*/) {
            designer.clickButton("export.onSave");
            designer.clickButton("export.keep");
        });
        designer.press("Ctrl+E");
        QCOMPARE(designer.folder.names().size(), 1U);
        for (int x = 1; x < 5; ++x) {
            designer.click({x, 2});
            designer.press("Ctrl+S");
        }
        designer.click({8, 8});
        QVERIFY(exportsEnd(designer));
        QVERIFY(isOfSavedLevel(designer, "level.json"));
        QVERIFY(designer.window.statusBar()->currentMessage().endsWith("level.json"));
    }

    void theExportOutlivesItsTabAndTheWindow_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("closing") << QByteArray("Ctrl+W");
        QTest::newRow("quitting") << QByteArray("Ctrl+Q");
    }
    void theExportOutlivesItsTabAndTheWindow() {
        QFETCH(QByteArray, keys);
        Designer designer(exportingOnSave("nav.json", 300));
        designer.click({100, 100});
        designer.answerWithButton("Save");
        designer.press(keys);
        QVERIFY(!designer.window.isVisible() || exportsEnd(designer));
        QVERIFY(isOfSavedLevel(designer, "nav.json"));
    }

    void errorsStopItAndAreShownUntilFixed() {
        Level level = exportingOnSave("nav.json");
        level.checks = {{"sealed", "", {0, 0}, {2, 0}, false}};
        Designer designer(level);
        auto& status = designer.widget<QPushButton>("status.export");
        designer.press("Ctrl+S");
        QVERIFY(exportsEnd(designer) && status.isVisible());
        QCOMPARE(status.text(), "nav.json was not exported: the level has an error");
        QCOMPARE(designer.folder.names().size(), 1U);
        designer.workspace().document().edit("Fix", [](Level& edited) { edited.checks.clear(); });
        designer.press("Ctrl+S");
        QVERIFY(exportsEnd(designer) && !status.isVisible());

        designer.press("Ctrl+Z");
        designer.answerWithButton("Save");
        designer.answerWithButton("OK");
        designer.press("Ctrl+Q");
        QVERIFY(designer.lastMessage.contains("sealed") && !designer.window.isVisible());
    }

    void aLevelCannotAimItsExportAtOtherFiles() {
        Designer designer(exportingOnSave("package.json"));
        designer.folder.write("package.json", "{}");
        designer.press("Ctrl+S");
        QVERIFY(exportsEnd(designer));
        designer.answerWithButton("OK");
        designer.clickButton("status.export");
        QVERIFY(std::exchange(designer.lastMessage, {}).contains("not an earlier export"));
        designer.answerWithButton("OK");
        designer.press("Ctrl+Shift+E");
        QVERIFY(designer.lastMessage.contains("not an earlier export"));
        QCOMPARE(designer.folder.read("package.json"), "{}");
    }

    void aCopyDoesNotExportOverTheOriginals() {
        Designer designer(exportingOnSave("nav.json"));
        designer.answerWithFile(designer.pathOf("copy.cairn"));
        designer.press("Ctrl+Shift+S");
        QVERIFY(exportsEnd(designer) && !designer.folder.names().contains("nav.json"));
        QVERIFY(!designer.window.isWindowModified());
        QVERIFY(loadLevel(designer.folder / "copy.cairn").exportOptions == ExportOptions());
        designer.onDialog([&](QWidget& /*dialog*/) { designer.clickButton("export.accept"); });
        designer.press("Ctrl+Shift+E");
        QVERIFY(designer.folder.names().contains("copy.json") && !designer.folder.names().contains("nav.json"));
    }

    void anExportDoesNotOpenAsALevel() {
        Designer designer(exportingOnSave("nav.cairnnav"));
        designer.press("Ctrl+Shift+E");
        designer.answerWithFile(designer.pathOf("nav.cairnnav"));
        designer.answerWithButton("OK");
        designer.press("Ctrl+O");
        QVERIFY(designer.lastMessage.contains("open the level that it came from"));
    }
};

CAIRN_TEST(ExportTest);

} // namespace cairn::test

#include "ExportTest.moc"
