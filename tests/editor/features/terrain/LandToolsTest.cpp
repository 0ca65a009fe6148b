#include "engine/authoring/edit/terrain/CellRule.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace cairn::test {

class LandToolsTest : public QObject {
    Q_OBJECT

private slots:
    void newLevelMakesTheLandThatItShows() {
        Designer designer;
        designer.onDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("land.style"), Qt::Key_Down);
            QTRY_VERIFY(!dialog.findChild<QLabel*>("land.picture")->pixmap().isNull());
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        QVERIFY(designer.window.files().create());
        QVERIFY(designer.level().columns == generateLand(designer.level().grid, {}).columns);
    }

    void aRiverARoadAndABridgeAreOneStepEach() {
        const Level before = flatLevel(24, 20);
        Designer designer(before);
        designer.press("J");
        designer.drag({{12, 0}, {12, 19}});
        QCOMPARE(designer.column({12, 5}), "-1w");
        designer.press("Shift+J");
        designer.drag({{0, 5}, {23, 5}});
        QCOMPARE(designer.column({1, 5}), "0r");
        QCOMPARE(designer.level().columns.at({12, 5}).size(), 2U);
        designer.clickRow("layers", "bridge");
        designer.press("K");
        designer.clickButton("stack.2");
        designer.drag({{7, 15}, {17, 15}});
        QCOMPARE(designer.column({12, 15}), "-2w|-1..0b");
        for (int step = 0; step < 3; ++step)
            designer.press("Ctrl+Z");
        QVERIFY(designer.level() == before);
    }

    void stairsJoinTwoStoreysThroughAnOpening() {
        Designer designer(levelFromRows({"9*0|4..5", "9*0|4..5"}));
        designer.press("PgDown");
        designer.press("K");
        designer.clickButton("stack.4");
        designer.drag({{1, 0}, {3, 0}});
        QCOMPARE(designer.column({2, 0}), "0|4..5"); // too steep
        designer.drag({{1, 0}, {6, 0}});
        QCOMPARE(designer.column({4, 0}), "3");
        QTRY_VERIFY(designer.workspace().analysis().isReported());
        QVERIFY(designer.workspace().analysis().report()->problems.empty());
    }

    void aFrayedBrushPaintsPartOfWhatAPlainOneDoes() {
        Designer designer(flatLevel(40, 40));
        designer.clickRow("layers", "mud");
        designer.type("size", "15");
        const auto paint = [&] {
            designer.drag({{10, 20}, {30, 20}});
            CellSet mud = cellsByRule(designer.level(), {.terrain = 'm'});
            designer.press("Ctrl+Z");
            return mud;
        };
        CellSet earlier = paint();
        for (const char* amount : {"ragged", "scatter"}) {
            QTest::keyClick(&designer.widget<QSlider>(amount), Qt::Key_End);
            CellSet now = paint(), added = now;
            added.subtract(earlier);
            QVERIFY(added.empty() && !now.empty() && now != earlier);
            earlier = now;
        }
    }

    void sandBesideWaterIsASelectionAndAFill() {
        Designer designer(levelFromRows({"3*0 0w 3*0"}));
        designer.onDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QCheckBox*>("rule.near"), Qt::Key_Space);
            QTRY_COMPARE(dialog.findChild<QLabel*>("rule.count")->text(), "Cells: 2");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        designer.window.findChild<QAction*>("edit.selectByRule")->trigger();
        designer.clickRow("layers", "mud");
        designer.press("Shift+F");
        QVERIFY(designer.level().columns == levelFromRows({"2*0 0m 0w 0m 2*0"}).columns);
    }
};

CAIRN_TEST(LandToolsTest);

} // namespace cairn::test

#include "LandToolsTest.moc"
