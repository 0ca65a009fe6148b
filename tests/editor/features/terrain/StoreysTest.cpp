#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/terrain/BarrierEdits.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QComboBox>

#include <set>

namespace cairn::test {

/// Storeys, rooms, soft brushes and new layers.
class StoreysTest : public QObject {
    Q_OBJECT

    static int topAt(Designer& designer, Cell cell) { return designer.level().columns.at(cell).back().top; }

private slots:
    void oneKeyStepsBetweenFloors() {
        Designer designer(levelFromRows({"0g|3..4b|7..8r 0g 20g"}));
        const auto& list = designer.widget<QComboBox>("view.storey");
        const auto shown = [&] {
            QStringList heights;
            for (const Spot spot : {Spot{0, 0, 0}, Spot{0, 0, 4}, Spot{0, 0, 8}, Spot{2, 0, 20}})
                if (isOnShownStorey(designer.level(), designer.workspace().choices().view, spot))
                    heights << QString::number(spot.z);
            return list.currentText() + ": " + heights.join(' ');
        };
        QVERIFY(list.isVisible());
        QCOMPARE(shown(), "All storeys: 0 4 8 20");
        designer.press("PgDown");
        QCOMPARE(shown(), "Storey 2 of 2: 4");
        designer.click({0, 0});
        QCOMPARE(designer.column({0, 0}), "0g|3..4bd|7..8r");
        designer.press("PgDown");
        designer.press("PgDown");
        QCOMPARE(shown(), "Storey 1 of 2: 0");
        designer.press("PgUp");
        designer.press("PgUp");
        QCOMPARE(shown(), "Roofs: 8 20");
        designer.press("PgUp");
        QCOMPARE(shown(), "All storeys: 0 4 8 20");
    }

    void aLargeMapsStoreysAreFoundInTheBackground() {
        Level level = flatLevel(200, 200);
        level.columns.set({150, 150}, {groundSpan(0), Span(5, 6)});
        Designer designer(level);
        designer.press("PgDown");
        QTRY_COMPARE(designer.workspace().choices().view.slice, 5);
    }

    void theSliceComesBackWhereItWas() {
        Designer designer(levelFromRows({"0 10"}));
        QVERIFY(!designer.widget<QComboBox>("view.storey").isVisible());
        designer.press("L");
        designer.type("view.sliceHeight", "3");
        designer.press("Shift+PgDown");
        designer.press("L");
        QVERIFY(!designer.workspace().choices().view.slice);
        designer.press("L");
        QCOMPARE(designer.workspace().choices().view.slice, 2);
    }

    void aHouseGetsADoorAndASecondStorey_data() { addSeeds(6); }
    void aHouseGetsADoorAndASecondStorey() {
        QFETCH(int, seed);
        const Grid grid{static_cast<Shape>(seed), 12, 10};
        Designer designer(starterLevel(grid));
        designer.press("U");
        designer.drag({{2, 2}, {7, 6}});
        QCOMPARE(designer.column({4, 4}), "0|4..5");
        QCOMPARE(designer.workspace().document().history().position(), 1U);
        const GridSide side{{7, 4}, 0};
        const auto barrierAt = [&](int slice) {
            const Layer* layer = designer.level().terrainOf(barrierLayersAt(designer.level(), side, {slice}));
            return layer ? layer->name : "";
        };
        QCOMPARE(barrierAt(4), "wall");
        designer.press("A");
        designer.clickButton("wall.3");
        designer.holdAt({grid.centre(side.cell) + grid.towards(0) * 0.45});
        designer.letGo();
        QCOMPARE(barrierAt(4), "door");
        designer.press("PgUp");
        designer.press("U");
        designer.type("room.height", "3");
        designer.drag({{2, 2}, {7, 6}});
        QCOMPARE(designer.column({4, 4}), "0|4..5|8..9");
        QCOMPARE(barrierAt(4) + ' ' + barrierAt(8), "door wall");
        QCOMPARE(designer.widget<QComboBox>("view.storey").currentText(), "Storey 2 of 2");
    }

    void falloffMakesARidgeHoweverTheStrokeIsDrawn() {
        Designer designer(flatLevel(30, 21));
        designer.press("H");
        designer.type("size", "11");
        designer.type("amount", "10");
        designer.type("falloff", "100");
        designer.drag({{8, 10}, {20, 10}});
        QCOMPARE(topAt(designer, {14, 10}), 10);
        for (int y = 11; y <= 15; ++y) {
            QVERIFY(topAt(designer, {14, y + 1}) <= topAt(designer, {14, y}));
            QCOMPARE(topAt(designer, {14, y}), topAt(designer, {14, 20 - y}));
        }
        QVERIFY(topAt(designer, {14, 13}) > 2 && topAt(designer, {14, 13}) < 8);
        const Level quick = designer.level();
        designer.press("Ctrl+Z");
        designer.drag({{8, 10}, {9, 10}, {13, 10}, {11, 10}, {20, 10}});
        QVERIFY(designer.level() == quick);
    }

    void noiseIsTheSameInThePreviewAndTheResult() {
        Designer designer(flatLevel(30, 21));
        designer.press("H");
        designer.type("size", "9");
        designer.type("amount", "5");
        designer.type("noise", "3");
        designer.hold({{3, 10}, {26, 10}});
        const Level preview = designer.level();
        designer.moveTo({3, 10});
        designer.letGo();
        QVERIFY(designer.level() == preview);
        std::set<int> heights;
        CellRect{3, 7, 27, 14}.forEach([&](Cell cell) { heights.insert(topAt(designer, cell)); });
        QVERIFY(heights.size() >= 3 && *heights.begin() >= 2 && *heights.rbegin() <= 8);
    }

    void aNewForestIsGreenAndLeavesTheRiver() {
        Designer designer(levelFromRows({"0g 0gw 0g 0gw"}));
        designer.clickButton("layers.add");
        QTest::keyClicks(QApplication::focusWidget(), "Pine trees");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(designer.level().layers[2].name, "Pine trees");
        const QColor color(QString::fromStdString(designer.level().layers[2].color));
        QVERIFY(color.green() > color.red() && color.green() > color.blue());
        const auto terrain = [&](int x) {
            return designer.level().terrainOf(designer.level().columns.at({x, 0})[0].layers)->name;
        };
        designer.drag({{0, 0}, {3, 0}});
        QCOMPARE(terrain(1) + ", " + terrain(2), "water, Pine trees");
        designer.click({1, 0});
        designer.drag({{2, 0}, {3, 0}}, Qt::ControlModifier);
        QCOMPARE(terrain(1) + ", " + terrain(3), "Pine trees, Pine trees");
    }
};

CAIRN_TEST(StoreysTest);

} // namespace cairn::test

#include "StoreysTest.moc"
