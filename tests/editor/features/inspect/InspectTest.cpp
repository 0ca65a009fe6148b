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
