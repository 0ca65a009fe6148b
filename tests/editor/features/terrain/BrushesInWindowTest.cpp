#include "engine/authoring/edit/definitions/ListEdits.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class BrushesInWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsOneStepAndEditsEachCellOnce() {
        Designer designer(flatLevel(12, 8));
        designer.press("H");
        designer.drag({{1, 1}, {10, 1}, {1, 1}});
        for (int x = 1; x <= 10; ++x)
            QCOMPARE(designer.column({x, 1}), "1");
        designer.press("Ctrl+Z");
        QVERIFY(designer.level() == flatLevel(12, 8));
        QVERIFY(!designer.window.isWindowModified());
        designer.press("Ctrl+Y");
        QCOMPARE(designer.column({5, 1}), "1");
    }

    void escapeDropsTheStroke() {
        Designer designer(flatLevel(12, 8));
        designer.hold({{1, 1}, {6, 1}});
        QCOMPARE(designer.column({3, 1}), "0d");
        designer.press("Esc");
        designer.moveTo({6, 5});
        designer.letGo();
        QVERIFY(designer.level() == flatLevel(12, 8));
        QVERIFY(!designer.workspace().document().history().canUndo());
    }

    void erasingShowsWhatWasUnder() {
        Designer designer(levelFromRows({"3*0gr"}));
        designer.press("E");
        designer.click({1, 0});
        QCOMPARE(designer.column({1, 0}), "0g");
    }

    void theSliceReachesUnderABridge() {
        Designer designer(levelFromRows({"4g 0g|3..4b 4g"}));
        designer.clickRow("layers", "mud");
        designer.press("L");
        designer.drag({{0, 0}, {2, 0}});
        QCOMPARE(designer.column({1, 0}), "0gm|3..4b");
        QCOMPARE(designer.column({0, 0}), "4g");
    }

    void carvingMakesACave() {
        Designer designer(levelFromRows({"3*6g"}));
        designer.clickRow("layers", "road");
        designer.press("K");
        designer.clickButton("stack.1");
        designer.type("gapFloor", "1");
        designer.click({1, 0});
        QCOMPARE(designer.column({1, 0}), "1r|3..6g");
    }
};

CAIRN_TEST(BrushesInWindowTest);

} // namespace cairn::test

#include "BrushesInWindowTest.moc"
