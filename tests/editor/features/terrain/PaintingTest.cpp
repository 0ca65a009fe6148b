#include "engine/authoring/levelfile/RowText.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QHeaderView>
#include <QSpinBox>
#include <QToolBar>
#include <QTreeWidget>

namespace cairn::test {

class PaintingTest : public QObject {
    Q_OBJECT

    static QString row(Designer& designer, int y) {
        return QString::fromStdString(rowText(designer.level().columns, y));
    }

    static void clickToggle(Designer& designer, const QString& layer, int column) {
        auto& list = designer.widget<QTreeWidget>("layers");
        QTreeWidgetItem* item = list.findItems(layer, Qt::MatchExactly).front();
        list.scrollToItem(item);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          {list.header()->sectionViewportPosition(column) + 8, list.visualItemRect(item).center().y()});
    }

private slots:
    void aLevelOpensWithAWalkableLayerChosen() {
        Level level = flatLevel(4, 4);
        level.layers.back().blocked = true;
        Designer designer(level);
        QCOMPARE(designer.workspace().layer()->name, "bridge");
    }

    void theBucketFillsOnePatchWithThePickedLayer() {
        Designer designer(levelFromRows({"2*0g 0m 0g", "0g 0m 2*0g"}));
        designer.press("F");
        designer.click({2, 0}, {}, Qt::RightButton);
        designer.click({0, 0});
        QCOMPARE(row(designer, 0), "2*0gm 0m 0g");
        QCOMPARE(row(designer, 1), "0gm 0m 2*0g");
    }

    void aLargeFillIsOneStep() {
        Designer designer(flatLevel(220, 200));
        designer.press("F");
        designer.click({100, 100});
        QCOMPARE(row(designer, 199), "220*0d");
        QCOMPARE(designer.workspace().document().history().position(), 1U);
    }

    void shiftClickDrawsALine() {
        Designer designer(flatLevel(8, 3));
        designer.click({1, 1});
        designer.click({6, 1}, Qt::ShiftModifier);
        QCOMPARE(row(designer, 1), "0 6*0d 0");
    }

    void brushesKeepTheirOwnSizes() {
        Designer designer(flatLevel(7, 7));
        designer.press("]");
        designer.press("]");
        designer.press("H");
        QCOMPARE(designer.widget<QSpinBox>("size").value(), 1);
        designer.press("B");
        QCOMPARE(designer.widget<QSpinBox>("size").value(), 3);
        designer.press("H");
        designer.clickButton("figure.2");
        designer.drag({{1, 1}, {5, 5}});
        QCOMPARE(row(designer, 1), "2*0 3*1 2*0");
        QCOMPARE(row(designer, 3), "0 5*1 0");
        designer.press("B");
        designer.clickButton("figure.1");
        designer.hold({{0, 0}, {6, 6}});
        designer.press("Esc");
        designer.letGo();
        designer.drag({{4, 6}, {1, 6}});
        QCOMPARE(row(designer, 6), "0 4*0d 2*0");
    }

    void heightsArePickedFlattenedSmoothedAndRamped() {
        Designer designer(levelFromRows({"4*0 4", "5*_", "2 7 _ 1 0", "5*_", "2*0 9 2*0"}));
        designer.press("H");
        designer.clickButton("height.5");
        designer.drag({{0, 0}, {4, 0}});
        QCOMPARE(row(designer, 0), "0 1 2 3 4");
        designer.clickButton("height.3");
        designer.drag({{0, 2}, {3, 2}});
        QCOMPARE(row(designer, 2), "2*2 _ 2 0");
        designer.clickButton("height.4");
        designer.drag({{0, 4}, {4, 4}});
        QCOMPARE(row(designer, 4), "0 3*3 0");
        designer.click({4, 0}, {}, Qt::RightButton);
        designer.click({0, 4});
        QCOMPARE(designer.column({0, 4}), "4");
    }

    void aBridgeFollowsItsBanks() {
        Designer designer(levelFromRows({"4g 2*0w 7g"}));
        designer.clickRow("layers", "bridge");
        designer.press("K");
        designer.clickButton("stack.2");
        designer.drag({{0, 0}, {3, 0}});
        QCOMPARE(row(designer, 0), "4bg 0w|4..5b 0w|5..6b 7bg");
    }

    void aTunnelFitsTheAgent() {
        Level level = levelFromRows({"1g 3*9g 1g"});
        level.agents.front().mobility.height = 3;
        Designer designer(level);
        designer.clickRow("layers", "road");
        designer.press("K");
        designer.clickButton("stack.3");
        designer.drag({{0, 0}, {2, 0}});
        QCOMPARE(row(designer, 0), "1g 2*1r|4..9g 9g 1g");
    }

    void aLockedLayerIsNeitherPaintedNorErased() {
        const QString before = "0gr 0g";
        Designer designer(levelFromRows({before.toStdString()}));
        clickToggle(designer, "road", 3);
        designer.clickRow("layers", "road");
        designer.click({1, 0});
        QCOMPARE(row(designer, 0), before);
        designer.press("E");
        designer.clickButton("erase.2");
        designer.drag({{0, 0}, {1, 0}});
        QCOMPARE(row(designer, 0), "0gr _");
    }

    void aHiddenLayerShowsWhatIsUnderIt() {
        Designer designer(levelFromRows({"0gr 0g"}));
        QVERIFY(designer.settle());
        QVERIFY(designer.colorAt({0, 0}) != designer.colorAt({1, 0}));
        clickToggle(designer, "road", 2);
        QVERIFY(designer.settle());
        QCOMPARE(designer.colorAt({0, 0}), designer.colorAt({1, 0}));
    }
};

CAIRN_TEST(PaintingTest);

} // namespace cairn::test

#include "PaintingTest.moc"
