#include "editor/features/prefabs/PrefabPalette.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/levelfile/RowText.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "engine/authoring/prefab/Prefabs.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace cairn::test {

class StampTest : public QObject {
    Q_OBJECT

    static QString row(Designer& designer) { return QString::fromStdString(rowText(designer.level().columns, 0)); }

    static void answerName(Designer& designer, const QString& name) {
        designer.onDialog([name](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->selectAll();
            QTest::keyClicks(field, name);
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

private slots:
    void savesStampsAndUpdatesInOneStep() {
        Level level = levelFromRows({"0 0g 3b 1g 10*0"});
        level.markers = {{"goal", "goal", {3, 0, 1}}};
        Designer designer(level);
        const PrefabPalette& palette = PrefabPalette::of(designer.workspace());
        QVERIFY(!designer.widget<QDockWidget>("dock.prefabs").isVisible());
        designer.press("R");
        designer.drag({{1, 0}, {3, 0}});
        answerName(designer, "hut");
        designer.press("Ctrl+B");
        QTRY_VERIFY(palette.chosen() && !palette.chosen()->picture.isNull());
        QVERIFY(designer.widget<QDockWidget>("dock.prefabs").isVisible());
        designer.click({7, 0});
        designer.press("X");
        designer.click({11, 0});
        const QString stamped = "0 0g 3b 1g 2*0 0g 3b 1g 0 1g 3b 0g 0";
        QCOMPARE(row(designer), stamped);
        QCOMPARE(designer.level().markers.at(2).place, (Place{10, 0, 1}));

        designer.workspace().document().edit("Paint", [](Level& edited) {
            edited.columns.set({12, 0}, {groundSpan(0, layerMask('m'))});
        });
        designer.click({11, 0}, {}, Qt::RightButton);
        QCOMPARE(designer.workspace().choices().selection->size(), 3U);
        const Level before = designer.level();
        designer.answerReview();
        designer.press("Ctrl+Shift+B");
        QVERIFY(designer.lastMessage.contains("painted \"mud\": 1 cell at (12, 0)"));
        QCOMPARE(row(designer), "0 0m 3b 1g 2*0 0m 3b 1g 0 1g 3b 0m 0");
        QVERIFY(designer.level().markers == before.markers);
        designer.press("Ctrl+Z");
        QVERIFY(designer.level() == before);

        answerName(designer, "shed");
        designer.window.commands().find("prefab.rename")->trigger();
        QCOMPARE(designer.level().copies.at(2).prefab, "shed");
        designer.window.commands().find("prefab.remove")->trigger();
        QVERIFY(designer.level().prefabs.empty() && designer.level().copies.empty());
        QVERIFY(designer.level().columns == before.columns);
    }

    void aCopysOwnChangesAreListedAndRevertedOrApplied() {
        Level level = levelFromRows({"0 3*1b 0 3*0 0"});
        savePrefab(level, CellSet(CellRect{1, 0, 4, 1}), "hut");
        stampPrefab(level, level.prefabs[0], readMaster(level.prefabs[0], level.grid), Placement().pinned({}, {5, 0}));
        level.columns.set({5, 0}, {groundSpan(1, layerMask('d'))});
        level.columns.set({7, 0}, {groundSpan(2, layerMask('b'))});
        addObject(level.markers, Marker{"exit", "goal", {6, 0}});
        Designer designer(level);
        designer.press("S");
        designer.click({6, 0}, {}, Qt::RightButton);
        const auto& list = designer.widget<QListWidget>("copy.changes");
        QTRY_VERIFY(list.isVisible() && list.count() == 3);
        designer.answerReview();
        designer.clickButton("copy.apply");
        QCOMPARE(row(designer), "0 1d 2*1b 0 1d 1b 2b 0");
        QTRY_COMPARE(list.count(), 2);
        designer.clickButton("copy.revert");
        QCOMPARE(row(designer), "0 1d 2*1b 0 1d 2*1b 0");
        designer.answerReview();
        designer.press("Ctrl+Shift+B");
        QCOMPARE(designer.lastMessage, "added marker \"exit\"\n");
        QCOMPARE(designer.level().markers.size(), 1U);
    }

    void aDamagedMasterIsNamedAndStampsNothing() {
        Level level = flatLevel(4, 4);
        level.prefabs = {withId(Prefab{"hut", R"({"rows":7})"})};
        Designer designer(level);
        QTRY_VERIFY(designer.widget<QLabel>("prefabs.status").text().contains("\"hut\" is damaged"));
        designer.press("S");
        designer.click({1, 1});
        QVERIFY(designer.level() == level);
    }
};

CAIRN_TEST(StampTest);

} // namespace cairn::test

#include "StampTest.moc"
