#include "engine/authoring/edit/terrain/BarrierEdits.h"

#include "engine/authoring/edit/definitions/AgentPresets.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/pieces/Pieces.h"
#include "engine/authoring/edit/terrain/Areas.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/support/BarrierText.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <random>

namespace cairn::test {

class BarrierEditsTest : public QObject {
    Q_OBJECT

    static constexpr GridSide east{{0, 0}, 0}, west{{1, 0}, 2};

private slots:
    void aLineIsUnbrokenAndStaysNearTheStraightOne_data() { addSeeds(6); }
    void aLineIsUnbrokenAndStaysNearTheStraightOne() {
        QFETCH(int, seed);
        const Grid grid{static_cast<Shape>(seed), 40, 40};
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> anywhere(-2, 40);
        for (int turn = 0; turn < 200; ++turn) {
            const Point from{anywhere(random), anywhere(random)}, to{anywhere(random), anywhere(random)};
            const Point first = nearestCorner(grid, from), last = nearestCorner(grid, to);
            QVERIFY(distance(first, from) < 0.71);
            GridSides sides = sidesBetween(grid, from, to);
            Point at = first;
            for (const GridSide side : sides) {
                QVERIFY(distance(startOfSide(grid, side), at) < 1e-9);
                at = endOfSide(grid, side);
                QVERIFY(distanceToSegment(at, first, last) < 1);
            }
            QVERIFY(distance(at, last) < 1e-9);
            for (const GridSide side : GridSides(sides.rbegin(), sides.rend()))
                extendSides(grid, sides, endOfSide(grid, side), startOfSide(grid, side));
            QVERIFY(sides.empty());
        }
    }

    void anOutlineHoldsAFillIn_data() { addSeeds(12); }
    void anOutlineHoldsAFillIn() {
        QFETCH(int, seed);
        Level level = flatLevel(16, 16, static_cast<Shape>(seed % 6));
        const Grid& grid = level.grid;
        const bool ellipse = seed >= 6;
        const CellRect box = roomBetween(grid, grid.centre({12, 10}), grid.centre({2, 3}));
        QVERIFY(box == rectBetween({2, 3}, {12, 10}));
        const CellSet room = ellipse ? ellipseCells(grid, box) : CellSet(box);
        drawBarriers(level, outlineSides(grid, box, ellipse), 'w', {.room = true});
        QVERIFY(patchAround(level, {7, 7}, {}) == room);
        QCOMPARE(patchAround(level, {0, 0}, {}).size(), 256 - room.size());
    }

    void aBarrierIsFoundFromEitherCell() {
        Level level = flatLevel(2, 1);
        drawBarriers(level, {east}, 'w', {});
        QCOMPARE(barrierLayersAt(level, west, {}), layerMask('w'));
        drawBarriers(level, {west}, 'd', {});
        QCOMPARE(barrierText(level), "d 0,0,0|1,0");
        flipBarriers(level, {east, west}, {});
        QCOMPARE(barrierText(level), "d 1,0,0>0,0");
        flipBarriers(level, {east}, {});
        QCOMPARE(barrierText(level), "d 0,0,0>1,0");
        flipBarriers(level, {west}, {});
        drawBarriers(level, {east}, std::nullopt, {.keep = layerMask('d')});
        QCOMPARE(barrierText(level), "d 1,0,0>0,0");
        drawBarriers(level, {east}, std::nullopt, {});
        QCOMPARE(barrierText(level), "");
    }

    void eachStoreyHasItsOwnWalls() {
        Level level = levelFromRows({"0 0|3..4"});
        drawBarriers(level, {east}, 'w', {.floors = {.slice = 2}});
        drawBarriers(level, {east}, 'd', {});
        QCOMPARE(barrierText(level), "w 1,0,0|0,0; d 1,0,4|0,0");

        level = levelFromRows({"0 0|3..4"});
        drawBarriers(level, {east}, 'w', {.room = true});
        QCOMPARE(barrierText(level), "w 0,0,0|1,0");
        drawBarriers(level, {east}, 'd', {.floors = {.slice = 2}});
        QCOMPARE(barrierText(level), "d 1,0,0|0,0; w 1,0,4|0,0");
    }

    void wallsOutlastEarthworksAndGoWithTheirLayer() {
        Level level = flatLevel(2, 1);
        drawBarriers(level, {east}, 'w', {});
        const CellSet all(level.grid.bounds());
        level.columns.edit(all, [](Cell /*cell*/, Column& column) { layDeck(column, 0, 1, 0); });
        QCOMPARE(barrierText(level), "w 0,0,1|1,0");
        level.columns.edit(all, [](Cell /*cell*/, Column& column) { carveGap(column, -2, 1, 0); });
        level.columns.edit(all, raiseBy(5, {}));
        level.columns.edit(all, paintTerrain(level, 'g', {}));
        QCOMPARE(barrierText(level), "w 0,0,3|1,0");
        level.columns.edit(all, eraseLayers(layerMask('w'), {}));
        QCOMPARE(barrierText(level), "");
    }

    void aPieceTakesTheWallsOnItsBorder() {
        Level level = flatLevel(3, 1);
        drawBarriers(level, {east}, 'w', {});
        const CellSet middle(CellRect::of({1, 0}));
        QCOMPARE(barrierText(copyPiece(level, middle)), "w 0,0,0|-1,0");
        clearColumns(level, middle);
        QCOMPARE(barrierText(level), "");
    }

    void aTurnedOrFlippedRoomStaysClosed_data() { addSeeds(24); }
    void aTurnedOrFlippedRoomStaysClosed() {
        QFETCH(int, seed);
        Level level = flatLevel(20, 20, static_cast<Shape>(seed % 6));
        const Grid grid = level.grid;
        const CellRect box = rectBetween({7, 8}, {12, 10});
        drawBarriers(level, facingPoint(grid, outlineSides(grid, box, false), {99, 9}), 'w', {});
        const std::size_t count = level.columns.barrierCount();
        const CellSet room(box);
        const CellSet moved = moveColumns(level, room, turnInPlace(grid, room, static_cast<Turn>(seed / 6)));
        QCOMPARE(level.columns.barrierCount(), count);
        moved.forEach([&](Cell cell) {
            for (int side = 0; side < grid.sideCount(); ++side)
                QCOMPARE(barrierLayersAt(level, {cell, side}, {}) == 0, moved.contains(grid.neighbour(cell, side)));
        });
        removeLayer(level, findNamed(level.layers, "water") - level.layers.data());
        QVERIFY(!level.columns.hasBarriers());
    }

    void everyPresetCanBeSavedOnEveryGrid_data() { addSeeds(6); }
    void everyPresetCanBeSavedOnEveryGrid() {
        QFETCH(int, seed);
        Level level = flatLevel(4, 4, static_cast<Shape>(seed));
        for (std::size_t index = 0; index < 2 * agentPresetNames.size(); ++index)
            addObject(level.agents, presetAgent(level, static_cast<AgentPreset>(index / 2)));
        QVERIFY(parseLevel(levelText(level), "presets").agents == level.agents);
    }
};

CAIRN_TEST(BarrierEditsTest);

} // namespace cairn::test

#include "BarrierEditsTest.moc"
