#include "engine/authoring/edit/objects/RouteStroke.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/route/RouteSolver.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class RouteStrokeTest : public QObject {
    Q_OBJECT

    using Points = std::vector<Place>;

    static Points dragged(const Level& level, Spot start, const std::vector<Cell>& cells) {
        RouteStroke stroke(shared(level), {}, start);
        for (const Cell cell : cells)
            stroke.dragTo(cell);
        return stroke.points(usualSmoothing);
    }

    static RouteResult solved(const Level& level, const Points& points) {
        return solveRoute(*bake(level, level.agents[0]), {{points}});
    }

private slots:
    void keepsItsCornersAndLosesItsWobble_data() { addSeeds(6); }
    void keepsItsCornersAndLosesItsWobble() {
        QFETCH(int, seed);
        const Level level = flatLevel(30, 30, static_cast<Shape>(seed));
        QVERIFY((dragged(level, {2, 2, 0}, {{22, 2}, {22, 22}}) == Points{{2, 2, 0}, {22, 2, 0}, {22, 22, 0}}));

        // Along the border between two rows, where the cells wobble more than the hand.
        const Cell start = level.grid.cellAt({2, 2.5});
        RouteStroke stroke(shared(level), {}, {start.x, start.y, 0});
        for (int i = 0; i < 200; ++i) {
            const Point at{2 + i / 10.0, 2.5 + 0.2 * std::sin(i / 7.0)};
            stroke.dragTo(level.grid.cellAt(at), at);
        }
        QCOMPARE(stroke.points(usualSmoothing).size(), 2U);
        QVERIFY(stroke.points(0.1).size() > 5);
    }

    void keepsBothEndsOfAJump() {
        QVERIFY((dragged(levelFromRows({"3*0 3*2"}), {0, 0, 0}, {{5, 0}}) ==
                 Points{{0, 0, 0}, {2, 0, 0}, {3, 0, 2}, {5, 0, 2}}));
    }

    void dropsOffALedgeThatItWasDrawnOver() {
        QVERIFY((dragged(levelFromRows({"2*3 2*0"}), {0, 0, 3}, {{3, 0}}) ==
                 Points{{0, 0, 3}, {1, 0, 3}, {2, 0, 0}, {3, 0, 0}}));
    }

    void leapsBetweenRoofsIfTheAgentCan() {
        Level level = levelFromRows({"2*0|2..3 2*0 2*0|2..3"});
        for (const int leap : {1, 2}) {
            level.agents[0].mobility.leap = leap;
            RouteStroke stroke(shared(level), level.agents[0].mobility, {0, 0, 3});
            stroke.dragTo({5, 0});
            QCOMPARE(stroke.points(usualSmoothing).back().z.value_or(-1), leap == 2 ? 3 : 0);
            QCOMPARE(solved(level, stroke.points(usualSmoothing)).status, RouteStatus::Ok);
        }
    }

    void followsItsFloorUnderABridgeOrOverIt() {
        const Level level = levelFromRows({"12*0|3..4b"});
        for (const int z : {0, 4})
            QVERIFY(
                std::ranges::all_of(dragged(level, {0, 0, z}, {{11, 0}}), [z](const Place& p) { return p.z == z; }));
    }

    void grazesAPillarOrAPit() {
        // The agent could drop into the pit of 3, but not climb out.
        for (const std::string obstacle : {"9", "-9", "-3", "_"}) {
            const Level level = levelFromRows({"11*0", "5*0 " + obstacle + " 5*0", "11*0"});
            const Points points = dragged(level, {0, 1, 0}, {{10, 1}});
            QVERIFY((points == Points{{0, 1, 0}, {10, 1, 0}}));
            QCOMPARE(solved(level, points).status, RouteStatus::Ok);
        }
    }

    void aStrokeUpACliffIsBrokenAtTheCliff() {
        const Level level = levelFromRows({"4*0 8*5"});
        const RouteResult route = solved(level, dragged(level, {0, 0, 0}, {{11, 0}}));
        QCOMPARE(route.status, RouteStatus::Broken);
        QCOMPARE(route.worstLeg()->reason(), "rise of 5 at (4, 0); agent jumps 2");
    }

    void clicksAreKeptAndTakenBackOneByOne() {
        RouteStroke stroke(shared(flatLevel(30, 30)), {}, {0, 0, 0});
        Points expected{{0, 0, 0}};
        for (const Cell cell : {Cell{20, 0}, Cell{20, 9}, Cell{20, 4}, Cell{20, 15}}) {
            stroke.clickAt(cell);
            expected.push_back({cell.x, cell.y, 0});
        }
        for (; !expected.empty(); expected.pop_back()) {
            QVERIFY(stroke.points(usualSmoothing) == expected);
            stroke.removeLastPoint(usualSmoothing);
        }
        QCOMPARE(stroke.points(usualSmoothing).size(), 1U);
    }
};

CAIRN_TEST(RouteStrokeTest);

} // namespace cairn::test

#include "RouteStrokeTest.moc"
