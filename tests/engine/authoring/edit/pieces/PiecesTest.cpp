#include "engine/authoring/edit/pieces/Pieces.h"

#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/terrain/Areas.h"
#include "engine/authoring/edit/terrain/CellRim.h"
#include "engine/authoring/edit/terrain/Earthworks.h"
#include "engine/runtime/grid/LineWalk.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class PiecesTest : public QObject {
    Q_OBJECT

    /// A patch of columns that can be told apart by their heights, with a route through all of them.
    static Level numberedPatch(Random& random, int seed) {
        Level level(Grid{static_cast<Shape>(seed % 6), 40, 40});
        Route route{"all", "", {}};
        const Cell corner{random.between(15, 18), random.between(15, 18)};
        rectBetween(corner, {corner.x + random.between(1, 5), corner.y + random.between(1, 5)}).forEach([&](Cell cell) {
            if (route.line.points.size() > 1 && random.chance(25)) return;
            level.columns.set(cell, {groundSpan(static_cast<int>(route.line.points.size()))});
            route.line.points.push_back({cell.x, cell.y});
        });
        level.routes = {route};
        return level;
    }

    static CellSet patchOf(const Level& level) { return solidCells(level, CellSet(level.grid.bounds())); }

    /// The distance between every two columns, by their heights. Cells touch if it is 1.
    static std::map<std::pair<int, int>, long> distances(const Level& level) {
        std::map<std::pair<int, int>, long> result;
        const CellSet patch = patchOf(level);
        patch.forEach([&](Cell a) {
            patch.forEach([&](Cell b) {
                result[{level.columns.at(a)[0].top, level.columns.at(b)[0].top}] =
                    std::lround(1000 * distance(level.grid.centre(a), level.grid.centre(b)));
            });
        });
        return result;
    }

    static bool routeIsOnItsCells(const Level& level) {
        int expected = 0;
        return std::ranges::all_of(level.routes[0].line.points, [&](const Place& point) {
            const ColumnView column = level.columns.at(point.cell());
            return !column.empty() && column[0].top == expected++;
        });
    }

    static void turn(Level& level, Turn how) {
        moveColumns(level, patchOf(level), turnInPlace(level.grid, patchOf(level), how));
    }

private slots:
    void noEditChangesWhichCellsTouch_data() { addSeeds(36); }
    void noEditChangesWhichCellsTouch() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = numberedPatch(random, seed);
        const auto before = distances(level);
        for (int round = 0; round < 2; ++round) {
            turn(level, static_cast<Turn>(random.between(0, 3)));
            moveColumns(level, patchOf(level), {.shift = {random.between(-1, 1), random.between(-1, 1)}});
            resizeLevel(level,
                        {random.between(-2, 3), random.between(-2, 3), random.between(-2, 3), random.between(-2, 3)});
            QVERIFY(distances(level) == before);
            QVERIFY(routeIsOnItsCells(level));
        }
        Level other(Grid{level.grid.isHex() ? static_cast<Shape>(random.between(2, 5)) : Shape::Square4, 40, 40});
        const Placement turned = Placement().then(static_cast<Turn>(random.between(0, 3)), other.grid);
        pastePiece(other, copyPiece(level, patchOf(level)),
                   turned.pinned({}, other.grid.axial({20, random.between(19, 20)})));
        QVERIFY(distances(other) == before);
        resizeLevel(level, marginsTo(patchOf(level).bounds(), level.grid));
        QVERIFY(distances(level) == before);
        QVERIFY(routeIsOnItsCells(level));
    }

    void aSecondFlipUndoesTheFirst_data() { addSeeds(60); }
    void aSecondFlipUndoesTheFirst() {
        QFETCH(int, seed);
        Random random(seed);
        const Level before = numberedPatch(random, seed);
        for (const Turn flip : {Turn::FlipAcross, Turn::FlipDown}) {
            Level level = before;
            turn(level, flip);
            turn(level, flip);
            QVERIFY(level == before);
        }
    }

    void anImpossibleSizeIsRefused() {
        Level level = flatLevel(4, 4);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resizeLevel(level, {.left = -4}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resizeLevel(level, {.bottom = maxGridSide}));
        QVERIFY(level == flatLevel(4, 4));
    }

    void theRimIsEveryCellBesideTheOutside_data() { addSeeds(6); }
    void theRimIsEveryCellBesideTheOutside() {
        QFETCH(int, seed);
        Random random(seed);
        const CellRect all{0, 0, 100, 100};
        const auto anyCell = [&] { return Cell{random.between(0, 99), random.between(0, 99)}; };
        CellSet cells(CellRect{0, 32, 96, 100});
        for (int hole = 0; hole < 40; ++hole)
            cells.subtract(CellSet(CellRect::of(anyCell())));
        cells.unite(CellSet(rectBetween(anyCell(), anyCell())));
        CellSet expected, found;
        cells.forEach([&](Cell cell) {
            CellRect::of(cell).grown(1).forEach([&](Cell beside) {
                if (!cells.contains(beside)) expected.insert(cell);
            });
        });
        for (const Cell cell : CellRim(cells).sample(all, 1))
            found.insert(cell);
        QVERIFY(found == expected);
    }

    void aWalkerFitsThroughASlopingTunnel_data() { addSeeds(36); }
    void aWalkerFitsThroughASlopingTunnel() {
        QFETCH(int, seed);
        Random random(seed);
        Level level(Grid{static_cast<Shape>(seed % 6), 20, 20}, {groundSpan(50)});
        const Slope slope{
            level.grid, {1, random.between(0, 19), 0}, {18, random.between(0, 19), random.between(-9, 9)}};
        level.columns.edit(CellSet(level.grid.bounds()), digTunnel(slope, 2, 0));
        const std::vector<Cell> way = cellsAlong(level.grid, slope.from.cell(), slope.to.cell());
        for (std::size_t i = 1; i < way.size(); ++i)
            QVERIFY(classifyMove({}, gapAbove(level.columns.at(way[i - 1]), 0), gapAbove(level.columns.at(way[i]), 0))
                        .onFoot());
        QCOMPARE(level.columns.at(way.back())[0].top, slope.to.z);
    }
};

CAIRN_TEST(PiecesTest);

} // namespace cairn::test

#include "PiecesTest.moc"
