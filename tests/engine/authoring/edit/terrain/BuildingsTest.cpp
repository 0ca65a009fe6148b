#include "engine/authoring/edit/terrain/Areas.h"
#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/edit/terrain/Rooms.h"
#include "engine/authoring/edit/terrain/Storeys.h"
#include "engine/authoring/levelfile/RowText.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <random>

namespace cairn::test {

class BuildingsTest : public QObject {
    Q_OBJECT

    static std::vector<Storey> storeysOf(const Level& level, int headroom = 1) {
        return StoreyIndex(level.columns, {}).storeys(headroom);
    }

    static QString firstRow(const Level& level) { return QString::fromStdString(rowText(level.columns, 0)); }

private slots:
    void hillsMakeNoStoreys() {
        QVERIFY(storeysOf(levelFromRows({"0 3 9 27 _ 4..5"})).empty());
        const std::vector<Storey> two{{2, 4}, {7, maxHeight}};
        QVERIFY(storeysOf(levelFromRows({"0|4..5 1|5..6 2|6..7 30"})) == two);
        QVERIFY(storeysOf(levelFromRows({"0|1..2"}), 2).empty());
    }

    void everyCoveredSurfaceIsOnAStorey_data() { addSeeds(6); }
    void everyCoveredSurfaceIsOnAStorey() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
        Level level = flatLevel(70, 40);
        StoreyIndex index;
        for (int edit = 0; edit < 30; ++edit) {
            const int bottom = 1 + below(30);
            level.columns.edit(CellSet(CellRect::of({below(70), below(40)}).grown(below(12))),
                               [&](Cell /*cell*/, Column& column) { layDeck(column, bottom, bottom + 1, 0); });
            index = StoreyIndex(level.columns, index);
        }
        const std::vector<Storey> storeys = index.storeys(1);
        QVERIFY(storeys == storeysOf(level));
        int unseen = 0;
        level.grid.bounds().forEach([&](Cell cell) {
            const ColumnView column = level.columns.at(cell);
            for (int floor = 0; floor < std::ssize(column); ++floor)
                if (std::ranges::none_of(storeys,
                                         [&](Storey one) { return FloorChoice{one.cut}.floorIn(column) == floor; }))
                    ++unseen;
        });
        QCOMPARE(unseen, 0);
        for (int storey = 0; storey < std::ssize(storeys); ++storey)
            QCOMPARE(storeyAt(storeys, storeys[storey].cut), storey);
    }

    void aRoomIsWalledAllRoundOnEachStorey_data() { addSeeds(12); }
    void aRoomIsWalledAllRoundOnEachStorey() {
        QFETCH(int, seed);
        Level level = flatLevel(12, 12, static_cast<Shape>(seed % 6));
        const RoomPlan plan{.box = {2, 3, 9, 10}, .round = seed >= 6, .height = 3, .wallLayer = 'w'};
        buildRoom(level, standingOn(level, {5, 6, 0}, plan));
        buildRoom(level, standingOn(level, {5, 6, 4}, plan));
        const CellSet inside = plan.round ? ellipseCells(level.grid, plan.box) : CellSet(plan.box);
        level.grid.bounds().forEach([&](Cell cell) {
            const ColumnView column = level.columns.at(cell);
            QCOMPARE(column.size(), inside.contains(cell) ? 3U : 1U);
            for (int floor = 0; floor < std::ssize(column); ++floor)
                for (int side = 0; side < level.grid.sideCount(); ++side)
                    QCOMPARE(column[floor].barriers.sides().on(side) != 0,
                             floor < 2 && inside.contains(cell) && !inside.contains(level.grid.neighbour(cell, side)));
        });
        const std::vector<Storey> three{{0, 3}, {4, 7}, {8, maxHeight}};
        QVERIFY(storeysOf(level) == three);
    }

    void aRoomLevelsTheGroundAndAnUpperOneOverhangs() {
        Level level = levelFromRows({"2g 0g 4g 20g _ 0g"});
        buildRoom(level, standingOn(level, {0, 0, 2}, {.box = {0, 0, 5, 1}, .height = 3, .floorLayer = 'r'}));
        QCOMPARE(firstRow(level), "3*2r|5..6r 2r|5..20g 2r|5..6r 0g");
        buildRoom(level, standingOn(level, {4, 0, 6}, {.box = {4, 0, 6, 1}, .roof = false}));
        QCOMPARE(firstRow(level), "3*2r|5..6r 2r|5..20g 2r|5..6 0g|5..6");
    }

    void aRoomIndoorsKeepsTheFloorAbove() {
        Level level = levelFromRows({"2*0g|3..4b"});
        buildRoom(level, standingOn(level, {0, 0, 0}, {.box = {0, 0, 1, 1}, .height = 9}));
        QCOMPARE(firstRow(level), "0|3..4b 0g|3..4b");
    }
};

CAIRN_TEST(BuildingsTest);

} // namespace cairn::test

#include "BuildingsTest.moc"
