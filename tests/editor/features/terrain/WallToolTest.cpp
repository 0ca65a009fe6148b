#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/terrain/Areas.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/BarrierText.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QMenu>
#include <QToolButton>

namespace cairn::test {

class WallToolTest : public QObject {
    Q_OBJECT

    static void takeWallTool(Designer& designer) {
        designer.clickRow("layers", "water");
        designer.press("A");
    }

    static void dragOver(Designer& designer, const std::vector<Point>& points, Qt::KeyboardModifiers modifiers = {}) {
        designer.holdAt(points, modifiers);
        designer.letGo(modifiers);
    }

    static std::size_t steps(Designer& designer) { return designer.workspace().document().history().position(); }

private slots:
    void theFirstWallIsSolidUnlessALayerWasChosen() {
        for (const bool chooses : {false, true}) {
            Designer designer(starterLevel({Shape::Square8, 8, 8}));
            if (chooses) designer.clickRow("layers", "bridge");
            designer.press("A");
            dragOver(designer, {{0.5, 1.5}, {1.5, 1.5}});
            QCOMPARE(barrierText(designer.level()).left(2), chooses ? "b " : "x ");
        }
    }

    void aStrokeIsOneStepAndEscapeDropsIt() {
        Designer designer(flatLevel(8, 8));
        takeWallTool(designer);
        dragOver(designer, {{0.6, 1.6}, {2.4, 1.3}, {3.5, 1.5}, {2.5, 1.5}, {2.6, 2.4}});
        const QString drawn = "w 1,2,0|1,1; w 2,2,0|3,2; w 2,2,0|2,1";
        QCOMPARE(barrierText(designer.level()), drawn);
        QCOMPARE(steps(designer), 1U);
        designer.holdAt({{0.5, 4.5}, {5.5, 4.5}});
        QCOMPARE(designer.level().columns.barrierCount(), 8U);
        designer.press("Esc");
        designer.letGo();
        QCOMPARE(barrierText(designer.level()), drawn);
        dragOver(designer, {{2.5, 6.5}}, Qt::ShiftModifier);
        QCOMPARE(designer.level().columns.barrierCount(), 7U);
    }

    void aLineIgnoresTheWayBetweenItsEnds() {
        Designer designer(flatLevel(8, 8));
        takeWallTool(designer);
        designer.clickButton("figure.3");
        dragOver(designer, {{0.5, 1.4}, {6, 6}, {2.5, 1.5}});
        QCOMPARE(barrierText(designer.level()), "w 1,1,0|1,2; w 2,1,0|2,2");
        designer.press("B");
        designer.drag({{0, 4}, {3, 7}, {2, 4}});
        QCOMPARE(designer.column({1, 4}), "0w");
        QCOMPARE(designer.column({3, 7}), "0");
    }

    void aRoomIsClosedOnEveryGrid_data() { addSeeds(6); }
    void aRoomIsClosedOnEveryGrid() {
        QFETCH(int, seed);
        Designer designer(flatLevel(8, 8, static_cast<Shape>(seed)));
        takeWallTool(designer);
        designer.clickButton("figure.1");
        designer.drag({{2, 2}, {5, 4}});
        QVERIFY(patchAround(designer.level(), {3, 3}, {}) == CellSet(rectBetween({2, 2}, {5, 4})));
        designer.drag({{5, 4}, {2, 2}}, Qt::ControlModifier);
        QCOMPARE(barrierText(designer.level()), "");
    }

    void aWallIsReplacedPickedFlippedAndErasedFromAcrossTheLine() {
        Designer designer(flatLevel(8, 8));
        takeWallTool(designer);
        const Point near{2.4, 2}, across{2.6, 2};
        dragOver(designer, {near});
        designer.clickRow("layers", "door");
        designer.moveToPoint(across);
        designer.clickHere(Qt::RightButton);
        QCOMPARE(designer.workspace().layer()->name, "water");
        designer.clickRow("layers", "door");
        dragOver(designer, {across});
        QCOMPARE(barrierText(designer.level()), "d 2,2,0|3,2");
        designer.clickButton("wall.2");
        dragOver(designer, {near});
        QCOMPARE(barrierText(designer.level()), "d 3,2,0>2,2");
        dragOver(designer, {across});
        QCOMPARE(barrierText(designer.level()), "d 2,2,0>3,2");
        designer.clickButton("wall.1");
        dragOver(designer, {across});
        QCOMPARE(barrierText(designer.level()), "");
    }

    void lockedAndHiddenLayersStay() {
        for (const auto flag : {&Layer::locked, &Layer::hidden}) {
            Level level = flatLevel(8, 8);
            level.columns.set({2, 2}, {Span(bedrock, 0, 0, Barriers().with({0, 'w'}))});
            findNamed(level.layers, "water")->*flag = true;
            Designer designer(level);
            takeWallTool(designer);
            dragOver(designer, {{4.4, 4}});
            dragOver(designer, {{2.6, 2}}, Qt::ControlModifier);
            designer.clickButton("wall.2");
            dragOver(designer, {{2.4, 2}});
            QCOMPARE(steps(designer), 0U);
        }
    }

    void everyToolIsInReachOnASmallScreen() {
        Designer designer(flatLevel(8, 8));
        designer.window.resize(1366, 700);
        QCoreApplication::processEvents();
        for (const auto* button : designer.window.findChildren<QToolButton*>(QRegularExpression("^tool\\.")))
            QVERIFY2(button->isVisible(), qPrintable(button->objectName()));
        designer.clickButton("tool.wall");
        QCOMPARE(designer.window.tools().current().info().id, "wall");
        designer.press("Shift+Q");
        QCOMPARE(designer.widget<QToolButton>("tool.probe").defaultAction()->objectName(), "tool.range");
    }

    void rareAgentFieldsAppearWhenAskedForOrUsed() {
        Designer designer(flatLevel(8, 8, Shape::HexOddR));
        designer.showPanel("agents");
        const QWidget& size = designer.widget<QWidget>("agent.size");
        QVERIFY(!size.isVisible());
        designer.clickButton("agent.more");
        QVERIFY(size.isVisible());
        QString message;
        connect(&designer.workspace(), &Workspace::messageWanted, &size, [&](const QString& text) { message = text; });
        designer.type("agent.size", "2");
        QVERIFY(message.contains("needs a square grid"));
        QCOMPARE(steps(designer), 0U);
        designer.clickButton("agent.more");
        QVERIFY(!size.isVisible());
        designer.widget<QToolButton>("agents.add").menu()->actions()[1]->trigger();
        QCOMPARE(designer.workspace().agent().name, "vehicle");
        QVERIFY(size.isVisible());
    }
};

CAIRN_TEST(WallToolTest);

} // namespace cairn::test

#include "WallToolTest.moc"
