#include "engine/authoring/edit/terrain/ColumnEdits.h"

#include "tests/engine/oracles/Property.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ColumnEditsTest : public QObject {
    Q_OBJECT

    static bool isSolid(const Column& column, int z) {
        return std::ranges::any_of(column, [z](const Span& span) { return span.bottom <= z && z < span.top; });
    }

private slots:
    void decksAndGapsChangeExactlyTheirHeights() {
        QVERIFY(holds([] {
            Column column{groundSpan(0)};
            for (int step = 0; step < 8; ++step) {
                const Column before = column;
                const int bottom = anyOf(-8, 8), top = bottom + anyOf(0, 4);
                const bool fills = anyOf(0, 1) == 1;
                (fills ? layDeck : carveGap)(column, bottom, top, 0);
                for (int z = -10; z < 14; ++z)
                    if (isSolid(column, z) != (z >= bottom && z < top ? fills : isSolid(before, z))) return false;
                if (!isWellFormed(column)) return false;
            }
            return true;
        }));
    }

    void staysWellFormedAtTheLimits() {
        QVERIFY(holds([] {
            Column column;
            const int middle = anyOf(-1, 1) * maxHeight;
            for (int step = 0; step < 80; ++step) {
                const int z = middle + anyOf(-60, 60), edit = anyOf(0, 2);
                if (edit == 0 && !column.empty())
                    setSurfaceHeight(column, anyOf(0, static_cast<int>(column.size()) - 1), z);
                else
                    (edit == 1 ? layDeck : carveGap)(column, z, z + anyOf(1, 2), 0);
                if (!isWellFormed(column)) return false;
            }
            return true;
        }));
    }

    void aDeckKeepsItsThicknessAndGroundStopsUnderIt() {
        Column column{groundSpan(0), {3, 5}};
        setSurfaceHeight(column, 1, 8);
        setSurfaceHeight(column, 0, 20);
        QVERIFY((column == Column{groundSpan(5), {6, 8}}));
    }

    void aCaveGetsItsOwnFloorAndLeavesTheHilltop() {
        Column column{groundSpan(9, layerMask('g'))};
        carveGap(column, 1, 4, layerMask('m'));
        QVERIFY((column == Column{groundSpan(1, layerMask('m')), {4, 9, layerMask('g')}}));
    }

    void theSliceChoosesTheFloor() {
        const Column column{groundSpan(0), {3, 5}};
        QCOMPARE(FloorChoice{}.floorIn(column), 1);
        QCOMPARE(FloorChoice{.slice = 3}.floorIn(column), 0);
        QCOMPARE(FloorChoice{.slice = 4}.floorIn(column), -1);
        QCOMPARE(FloorChoice{.nearZ = 2}.floorIn(column), 0);
    }
};

CAIRN_TEST(ColumnEditsTest);

} // namespace cairn::test

#include "ColumnEditsTest.moc"
