#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTreeWidget>

namespace cairn::test {

class InspectTest : public QObject {
    Q_OBJECT

private slots:
    void theInspectorEditsSpansAndExplainsMoves() {
        Designer designer(levelFromRows({"0 0g|3..4b 4"}, Shape::Square4));
        const auto move = [&](int row) { return designer.widget<QTreeWidget>("moves").topLevelItem(row)->text(1); };
        QVERIFY(designer.settle());
        designer.press("I");
        designer.click({1, 0});
        QCOMPARE(move(0), "walk to (2, 0, 4), cost 10");
        QCOMPARE(move(2), "drop of 4 at (0, 0); agent drops 3");

        designer.type("span.bottom", "1");
        QCOMPARE(designer.column({1, 0}), "0g|1..4b");
        designer.type("span.bottom", "0"); // it would touch the ground
        QCOMPARE(designer.column({1, 0}), "0g|1..4b");
        designer.clickRow("spans", "grass");
        QVERIFY(designer.settle());
        QCOMPARE(move(0), "headroom of 1 at (1, 0); agent needs 2");
    }

    void showsLeapsAndCrossings() {
        Level level = levelFromRows({"0 0 _ _ 0"}, Shape::Square4);
        level.agents[0].mobility.leap = 2;
        level.columns.set({0, 0}, {Span(bedrock, 0, 0, Barriers().with({0, 'd'}))});
        Designer designer(level);
        QVERIFY(designer.settle());
        designer.press("I");
        designer.click({1, 0});
        const QTreeWidget& moves = designer.widget<QTreeWidget>("moves");
        QCOMPARE(moves.topLevelItem(0)->text(1), "leap to (4, 0, 0), cost 50");
        QCOMPARE(moves.topLevelItem(2)->text(1), "cross to (0, 0, 0), cost 10");
        designer.drag({{0, 0}, {4, 0}});
        QTRY_COMPARE(designer.widget<QWidget>("section").accessibleDescription(), "start cross over over leap");
    }

    void aDraggedLineOpensItsSection() {
        Designer designer(levelFromRows({"0 0 1 3 0 9"}));
        QVERIFY(designer.settle());
        designer.press("I");
        designer.drag({{0, 0}, {5, 0}});
        QTRY_COMPARE(designer.widget<QWidget>("section").accessibleDescription(), "start walk step jump drop blocked");
    }
};

CAIRN_TEST(InspectTest);

} // namespace cairn::test

#include "InspectTest.moc"
