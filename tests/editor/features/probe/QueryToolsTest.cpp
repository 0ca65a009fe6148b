#include "editor/features/probe/PaintedConditions.h"
#include "editor/features/probe/Probe.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>

namespace cairn::test {

class QueryToolsTest : public QObject {
    Q_OBJECT

    static QString hintOf(Designer& designer) { return designer.window.tools().current().hint(); }

    /// -1 until the probe has settled, and -2 if there is no path.
    static Cost probedCost(Designer& designer) {
        const Probe& probe = *designer.window.tools().current().findChild<Probe*>();
        if (!probe.settled()) return -1;
        return probe.picture()->path.hasPath() ? toCost(probe.picture()->path.cost) : -2;
    }

    static void probeBetween(Designer& designer, Cell start, Cell goal) {
        designer.press("Q");
        designer.click(start);
        designer.click(goal, Qt::ShiftModifier);
    }

private slots:
    void blockersTurnThePathAndAreNoEdit() {
        Designer designer(flatLevel(12, 12, Shape::Square4));
        const LevelPtr before = designer.workspace().document().level();
        probeBetween(designer, {2, 8}, {9, 8});
        QTRY_COMPARE(probedCost(designer), 7 * sideLength);
        designer.clickButton("conditions.blocker");
        designer.drag({{5, 6}, {5, 11}});
        QTRY_COMPARE(probedCost(designer), 13 * sideLength);
        designer.click({5, 9});
        QTRY_COMPARE(probedCost(designer), 9 * sideLength);

        designer.press("Esc");
        designer.click({3, 8});
        QTRY_COMPARE(probedCost(designer), 8 * sideLength);
        designer.clickButton("conditions.clear-marks");
        QTRY_COMPARE(probedCost(designer), 6 * sideLength);
        QCOMPARE(designer.workspace().document().level(), before);
    }

    void dangerCostsExtraUntilItIsErased() {
        Designer designer(flatLevel(14, 1));
        probeBetween(designer, {0, 0}, {13, 0});
        designer.clickButton("conditions.danger");
        designer.type("conditions.extra", "33");
        designer.click({7, 0});
        QTRY_COMPARE(probedCost(designer), toCost(130 + 13 + 23 + 33 + 23 + 13));
        designer.click({9, 0}, Qt::ControlModifier);
        QTRY_COMPARE(probedCost(designer), toCost(130 + 13 + 23));
    }

    void goesToTheCheapestGoalAndStopsWithinReach() {
        Designer designer(flatLevel(20, 20));
        probeBetween(designer, {8, 14}, {18, 14});
        designer.click({2, 14}, Qt::ShiftModifier);
        designer.moveTo({9, 14});
        QTRY_COMPARE(probedCost(designer), 6 * sideLength);
        designer.type("probe.within", "2");
        QTRY_COMPARE(probedCost(designer), 4 * sideLength);
        designer.click({2, 14}, Qt::ShiftModifier);
        QTRY_COMPARE(probedCost(designer), 8 * sideLength);
    }

    void aZoneOfControlIsSharedAndEndsATurn() {
        Designer designer(flatLevel(20, 1));
        probeBetween(designer, {0, 0}, {9, 0});
        designer.clickButton("conditions.zone");
        designer.click({2, 0});
        QTRY_COMPARE(probedCost(designer), -2);

        designer.press("Shift+Q");
        designer.click({0, 0});
        QTRY_VERIFY(hintOf(designer).contains("range: 3."));
        QTest::keyClick(&designer.widget<QComboBox>("range.unit"), Qt::Key_End);
        QTRY_VERIFY(hintOf(designer).contains("range: 13.")); // the start, and then 2, 5 and 5
        designer.clickButton("conditions.clear-marks");
        QTRY_VERIFY(hintOf(designer).contains("range: 16."));
        QTest::keyClick(&designer.widget<QComboBox>("range.unit"), Qt::Key_Up);
        designer.type("range.cells", "7");
        QTRY_VERIFY(hintOf(designer).contains("range: 8."));
    }

    void aFieldIsRefusedWhereAGameWouldGetNone() {
        Level level = flatLevel(8, 8);
        level.agents.front().mobility.turnCost = 5;
        Designer designer(level);
        QString told;
        const QObject listener;
        connect(&designer.workspace(), &Workspace::messageWanted, &listener,
                [&](const QString& text) { told += text; });
        designer.press("D");
        designer.click({1, 1});
        QTRY_VERIFY(told.contains("has a turnCost"));
        QVERIFY(hintOf(designer).startsWith("Click the goal"));
    }

    void aFieldFollowsItsGoalsBlockersAndEdits() {
        Designer designer(flatLevel(12, 12));
        QVERIFY(designer.settle());
        const QColor ground = designer.colorAt({10, 2});
        designer.press("D");
        designer.click({1, 1});
        QTRY_VERIFY(hintOf(designer).contains("goal: 144."));
        designer.clickButton("conditions.blocker");
        designer.drag({{6, 0}, {6, 11}});
        designer.press("Esc");
        QTRY_VERIFY(hintOf(designer).contains("goal: 72."));
        QCOMPARE(designer.colorAt({10, 2}), ground);
        designer.click({10, 10}, Qt::ShiftModifier);
        QTRY_VERIFY(hintOf(designer).contains("goal: 132."));
        QVERIFY(designer.colorAt({10, 2}) != ground);

        designer.press("B");
        designer.workspace().document().edit("Dig", [](Level& level) { level.columns.set({3, 3}, {}); });
        designer.press("D");
        QTRY_VERIFY(hintOf(designer).contains("goal: 131."));
    }

    void aLineOfSightNamesWhatStopsIt() {
        Designer designer(levelFromRows({"9*0", "4*0 9 4*0", "9*0"}));
        designer.press("Shift+D");
        designer.click({1, 1});
        designer.moveTo({7, 1});
        QTRY_VERIFY(hintOf(designer).startsWith("Hidden") && hintOf(designer).contains("(4, 1)"));
        const QImage shown = designer.window.canvas().grab().toImage();
        const QPoint label = designer.pixelOf({7, 1}) - QPoint(0, 18);
        int darkPixels = 0;
        for (int x = -40; x < 40; ++x)
            darkPixels += shown.pixelColor(label + QPoint(x, 0)).lightness() < 90 ? 1 : 0;
        QVERIFY(darkPixels > 50);
        designer.click({1, 0});
        designer.click({7, 0}, Qt::ShiftModifier);
        QVERIFY(hintOf(designer).startsWith("In sight"));
        designer.clickButton("conditions.blocker");
        designer.click({5, 0});
        designer.press("Esc");
        QVERIFY(hintOf(designer).startsWith("Hidden") && hintOf(designer).contains("(5, 0)"));
    }

    void anotherLevelStartsWithoutMarks() {
        Designer designer(flatLevel(8, 8));
        probeBetween(designer, {1, 6}, {6, 6});
        designer.clickButton("conditions.blocker");
        designer.click({3, 6});
        QCOMPARE(PaintedConditions::of(designer.workspace()).marks().size(), 1U);
        designer.workspace().open(std::make_unique<Document>(flatLevel(8, 8)));
        QVERIFY(PaintedConditions::of(designer.workspace()).marks().empty());
        QVERIFY(hintOf(designer).startsWith("Click where"));
    }
};

CAIRN_TEST(QueryToolsTest);

} // namespace cairn::test

#include "QueryToolsTest.moc"
