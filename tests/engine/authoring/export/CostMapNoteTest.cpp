#include "engine/authoring/export/CostMap.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class CostMapNoteTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheMovesThatACostMapLacks() {
        Level level = levelFromRows({"0 0 _ 0"});
        const auto note = [&] { return QString::fromStdString(leftOutOfCostMap(level)); };
        QCOMPARE(note(), "");
        level.columns.set({0, 0}, Column{Span(bedrock, 0, 0, Barriers().with({0, level.layers.front().key}))});
        QCOMPARE(note(), "a cost map does not hold this level's 1 barrier");
        level.agents.front().mobility.leap = 1;
        QCOMPARE(note(), "a cost map does not hold this level's 1 barrier or its leaps");
        level.agents.front().mobility = {.turnCost = 5};
        level.grid.costs = Costs::Enter;
        QCOMPARE(note(), "a cost map does not hold this level's 1 barrier or its turning cost or its entry costs");
    }
};

CAIRN_TEST(CostMapNoteTest);

} // namespace cairn::test

#include "CostMapNoteTest.moc"
