#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/edit/objects/RouteEdits.h"
#include "engine/runtime/route/Section.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class RouteShapesTest : public QObject {
    Q_OBJECT

private slots:
    void roundedCornersStayOnOpenGround_data() { addSeeds(18); }
    void roundedCornersStayOnOpenGround() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = flatLevel(30, 30, static_cast<Shape>(seed % 6));
        for (int pillar = 0; pillar < 110; ++pillar)
            level.columns.set({random.between(1, 28), random.between(1, 28)}, {groundSpan(9)});
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const RouteResult route =
            solveRoute(*graph, {{.points = {{0, 0}, {29, 20}, {0, 29}, {20, 0}}, .rounded = true}});
        QVERIFY(route.curve.size() > route.smooth.points.size());
        for (std::size_t i = 1; i < route.curve.size(); ++i) {
            const Point from = route.curve[i - 1].point, along = route.curve[i].point - from;
            for (int sample = 0; sample < 200; ++sample)
                QCOMPARE(level.columns.at(level.grid.cellAt(from + along * ((sample + 0.37) / 200)))[0].top, 0);
        }
    }

    void aStretchIsRedrawnWhicheverWayTheStrokeRuns() {
        const Grid grid{Shape::Square8, 40, 40};
        const DrawnLine straight{{{0, 0}, {10, 0}, {20, 0}, {30, 0}}};
        const std::vector<Place> wanted{{0, 0}, {5, 0}, {15, 9}, {25, 0}, {30, 0}};
        DrawnLine forwards = straight, backwards = straight, extended = straight;
        redrawStretch(grid, forwards, {{5, 0}, {15, 9}, {25, 0}});
        redrawStretch(grid, backwards, {{25, 0}, {15, 9}, {5, 0}});
        redrawStretch(grid, extended, {{15, 0}, {15, 9}});
        QVERIFY(forwards.points == wanted && backwards.points == wanted);
        QVERIFY((extended.points == std::vector<Place>{{0, 0}, {10, 0}, {15, 0}, {15, 9}}));
    }

    void aLoopIsRedrawnAcrossItsFirstPoint() {
        DrawnLine loop{{{0, 0}, {10, 0}, {10, 10}, {0, 10}}, true};
        redrawStretch({Shape::Square8, 40, 40}, loop, {{0, 4}, {4, 0}});
        QVERIFY((loop.points == std::vector<Place>{{10, 0}, {10, 10}, {0, 10}, {0, 4}, {4, 0}}));
    }

    void aSectionNamesEachMoveAndObstacle() {
        const Level level = levelFromRows({"0 0|3..4 1 3 0 9"});
        const auto stations = sectionAlongLine(*bake(level, level.agents[0]), {0, 0}, {5, 0});
        const std::vector<Station> wanted{{{0, 0, 0}},
                                          {{1, 0, 0}, MoveKind::Walk},
                                          {{2, 0, 1}, MoveKind::Step},
                                          {{3, 0, 3}, MoveKind::Jump},
                                          {{4, 0, 0}, MoveKind::Drop},
                                          {{5, 0, 9}, {}, "rise of 9 at (5, 0); agent jumps 2"}};
        QVERIFY(stations == wanted);
    }
};

CAIRN_TEST(RouteShapesTest);

} // namespace cairn::test

#include "RouteShapesTest.moc"
