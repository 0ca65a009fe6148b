#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/RowText.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class SelectionTest : public QObject {
    Q_OBJECT

    static QString row(Designer& designer, int y) {
        return QString::fromStdString(rowText(designer.level().columns, y));
    }

private slots:
    void paintingKeepsWithinWhatIsSelected() {
        Designer designer(flatLevel(8, 2));
        designer.press("R");
        designer.drag({{0, 0}, {3, 1}});
        designer.drag({{6, 0}, {6, 1}}, Qt::ShiftModifier);
        designer.drag({{1, 0}, {1, 1}}, Qt::ControlModifier);
        designer.press("B");
        designer.drag({{0, 0}, {7, 0}});
        QCOMPARE(row(designer, 0), "0d 0 2*0d 2*0 0d 0");
        designer.press("Ctrl+Shift+A");
        QVERIFY(!designer.workspace().choices().selection);
    }

    void theWandSelectsAPatchToDelete() {
        Designer designer(levelFromRows({"2*0g 0m 0g"}));
        designer.press("W");
        designer.click({0, 0});
        designer.press("Del");
        QCOMPARE(row(designer, 0), "3*0m 0g");
        designer.press("Ctrl+Del");
        QCOMPARE(row(designer, 0), "2*_ 0m 0g");
    }

    void draggingMovesColumnsAndTheirMarkers() {
        Level level = levelFromRows({"0w|2..3b 1g 3*0"});
        level.markers = {{"on", "", {0, 0, 3}}, {"off", "", {2, 0}}};
        Designer designer(level);
        designer.press("R");
        designer.drag({{0, 0}, {1, 0}});
        designer.drag({{1, 0}, {4, 0}});
        QCOMPARE(row(designer, 0), "3*0 0w|2..3b 1g");
        designer.press("X");
        QCOMPARE(row(designer, 0), "3*0 1g 0w|2..3b");
        QCOMPARE(designer.level().markers[0].place, (Place{4, 0, 3}));
        QCOMPARE(designer.level().markers[1].place, (Place{2, 0}));
    }

    void zTurnsClockwise() {
        Designer designer(levelFromRows({"1 2", "4 3"}));
        designer.press("Ctrl+A");
        designer.press("Z");
        QCOMPARE(row(designer, 0), "4 1");
        designer.press("Shift+Z");
        QCOMPARE(row(designer, 0), "1 2");
    }

    void aLockedLayerStopsADelete() {
        Level level = levelFromRows({"0g 0"});
        level.layers.front().locked = true;
        Designer designer(level);
        designer.press("Ctrl+A");
        designer.answerWithButton("OK");
        designer.press("Del");
        QVERIFY(designer.lastMessage.contains("grass"));
        QVERIFY(designer.level() == level);
    }

    void pastingIntoAnotherLevelMatchesLayersByName() {
        Designer designer(levelFromRows({"1g 2m 3"}));
        Level other(Grid{Shape::Square4, 5, 1}, {groundSpan(0)});
        other.layers = {{'g', "gravel"}, {'x', "mud"}};
        giveIds(other);
        saveLevel(other, designer.folder / "other.cairn");
        designer.press("Ctrl+A");
        designer.press("Ctrl+C");
        designer.window.files().open(designer.pathOf("other.cairn"));
        designer.press("Ctrl+V");
        designer.press("X");
        QVERIFY(designer.level() == other);
        designer.click({2, 0});
        QCOMPARE(row(designer, 0), "0 2 1x 0r 0");
        QCOMPARE(designer.level().terrainOf(layerMask('r'))->name, "grass");
    }

    void aCutBuildingIsPastedOntoHigherGroundWithItsObjects() {
        Level level = levelFromRows({"0g 0g 3b 0g 0g 5*2m"});
        level.markers = {{"goal", "goal", {2, 0, 3}}};
        level.links = {{"ladder", {1, 0, 0}, {2, 0, 3}, 10}, {"zip", {2, 0, 3}, {9, 0, 2}, 10}};
        Designer designer(level);
        QString said;
        connect(&designer.workspace(), &Workspace::messageWanted, this, [&](const QString& text) { said = text; });
        designer.press("R");
        designer.drag({{1, 0}, {3, 0}});
        designer.press("Ctrl+X");
        QVERIFY(said.contains("zip"));
        QCOMPARE(row(designer, 0), "5*0g 5*2m");
        QVERIFY(designer.level().markers.empty());
        designer.press("Ctrl+V");
        designer.press("X");
        designer.press("Shift+Up");
        designer.click({7, 0});
        QCOMPARE(row(designer, 0), "5*0g 2m 3g 6b 3g 2m");
        QCOMPARE(designer.level().markers.at(0).place, (Place{7, 0, 6}));
        QCOMPARE(designer.level().links.at(1).from, (Place{8, 0, 3}));
        QCOMPARE(designer.workspace().choices().selection->size(), 3U);
        QCOMPARE(designer.workspace().choices().objects->size(), 2U);
    }

    void selectedObjectsAreCopiedWithoutCells() {
        Level level = levelFromRows({"1g 3*0"});
        level.markers = {{"guard", "", {0, 0}}};
        Designer designer(level);
        designer.press("Ctrl+A");
        const ObjectKeys guard{keyOf(designer.level().markers[0])};
        designer.workspace().choose([&](Choices& now) { now.objects = std::make_shared<const ObjectKeys>(guard); });
        QVERIFY(!designer.workspace().choices().selection);
        designer.press("Ctrl+C");
        designer.press("Ctrl+V");
        designer.click({3, 0});
        QCOMPARE(row(designer, 0), "1g 3*0");
        QCOMPARE(designer.level().markers.at(1).name, "guard 2");
        QCOMPARE(designer.level().markers.at(1).place, (Place{3, 0}));
    }

    void cropAndResize() {
        Designer designer(levelFromRows({"1 2 3", "4 5 6"}, Shape::HexOddR));
        designer.press("R");
        designer.drag({{1, 1}, {2, 1}});
        designer.window.commands().find("edit.crop")->trigger();
        QCOMPARE(designer.level().grid, (Grid{Shape::HexEvenR, 2, 1}));
        designer.onDialog([&](QWidget& /*dialog*/) { designer.type("resize.left", "2"); });
        designer.window.commands().find("edit.resize")->trigger();
        QCOMPARE(row(designer, 0), "2*_ 5 6");
    }
};

CAIRN_TEST(SelectionTest);

} // namespace cairn::test

#include "SelectionTest.moc"
