#include "editor/framework/document/LiveTables.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/tables/Hierarchy.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class LiveTablesTest : public QObject {
    Q_OBJECT

private slots:
    void aRunOfEditsIsRepairedAndNotBuiltAgain() {
        Level level = flatLevel(40, 3, Shape::Square4);
        NavGraphPtr graph = bake(level, level.agents[0]);
        LiveTables keeper;
        keeper.follow({graph});
        QTRY_VERIFY(keeper.of(*graph) && keeper.of(*graph)->hierarchy);
        for (int y = 0; y < 2; ++y) {
            const Level before = level;
            level.columns.edit(CellSet(CellRect::of({20, y})), [](Cell, Column& column) { column.clear(); });
            graph = rebake(level, level.agents[0], before, graph);
            keeper.follow({graph});
        }
        QTRY_VERIFY(keeper.of(*graph));
        const SearchTablesPtr tables = keeper.of(*graph);
        QVERIFY(tables->hierarchy && tables->lateRegions);
        std::size_t rows = 0;
        std::shared_ptr<HierarchyScratch> scratch;
        const auto path = tables->hierarchy->find(*graph, graph->nodeAt({0, 0}), graph->nodeAt({39, 0}), rows, scratch);
        QCOMPARE(path.value_or(Path{}).moves.size(), 43U);
    }
};

CAIRN_TEST(LiveTablesTest);

} // namespace cairn::test

#include "LiveTablesTest.moc"
