#include "editor/headless/render/Overlay.h"
#include "editor/headless/render/SightMap.h"
#include "engine/runtime/queries/Sight.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <set>

namespace cairn::test {

class SightOverlayTest : public QObject {
    Q_OBJECT

    static std::size_t seenIn(Designer& designer) {
        const Scene scene = designer.workspace().scene();
        return scene.sight && scene.sight->question().level == scene.level ? scene.sight->seenCount() : 0;
    }

    static QString legendTitle(Designer& designer) { return legendsOf(designer.workspace().scene(), 20).front().title; }

private slots:
    void showsWhatNoPatrolSeesAndThenWhatTheSelectionSees() {
        Level level = levelFromRows(std::vector<std::string>(9, "5*0 9 6*0"));
        level.routes = {{"round", "", {{{1, 1, 0}, {1, 6, 0}}}}};
        level.markers = {{"tower", "", {9, 6, 0}}};
        Designer designer(level);
        designer.press("7");
        QTRY_COMPARE(legendTitle(designer), "Sight of all patrols");
        QVERIFY(designer.settle());
        const QColor seen = designer.colorAt({3, 2}), unseen = designer.colorAt({8, 2});
        QVERIFY(seen != unseen);

        designer.press("V");
        designer.click({9, 6});
        QTRY_COMPARE(legendTitle(designer), "Sight of tower");
        QVERIFY(designer.settle());
        QCOMPARE(designer.colorAt({8, 2}), seen);
        QCOMPARE(designer.colorAt({3, 2}), unseen);

        designer.workspace().document().edit("Level the wall",
                                             [](Level& edited) { edited.columns = flatLevel(12, 9).columns; });
        QVERIFY(legendTitle(designer).contains("updating"));
        QTRY_COMPARE(seenIn(designer), 12U * 9);
        designer.press("7");
        QVERIFY(!designer.workspace().scene().sight);
    }

    void aMarkerKeepsToItsRangeAndAngle() {
        Level level = flatLevel(12, 12);
        level.markers = {withId(Marker{"guard", "", {5, 5}, {}, 90})};
        level.markers[0].sightRange = 3;
        level.markers[0].sightAngle = 90;
        const BakedLevel baked = bakeAll(shared(level));
        const SightMap map(baked, {baked.level, 0, 0, {keyOf(level.markers[0])}});
        level.grid.bounds().forEach([&](Cell cell) {
            const int across = cell.x - 5, ahead = cell.y - 5;
            QCOMPARE(map.sees(nodeId(cell, 0)), ahead >= std::abs(across) && across * across + ahead * ahead <= 9);
        });
    }

    void aPatrolSeesWhatIsSeenFromEachOfItsCells() {
        for (int seed = 0; seed < 12; ++seed) {
            Level level = randomLevelOfEitherKind(seed, 10, 9);
            Random random(seed);
            const Place start = randomPlace(random, level.grid);
            level.routes = {withId(Route{"round", "", {{start, randomPlace(random, level.grid)}}})};
            level.routes[0].sightRange = 4;
            const BakedLevel baked = bakeAll(shared(level));
            const NavGraph& graph = *baked.graphs[0];
            const RouteResult route = solveRoute(graph, {level.routes[0].line});
            if (route.status == RouteStatus::Broken) continue;
            std::set<NodeId> expected;
            for (const Spot spot : route.path.cells)
                for (const NodeId node : seenFrom(graph, graph.nodeAt(placeOf(spot)), 4))
                    expected.insert(node);
            const SightMap map(baked, {baked.level});
            graph.forEachNode([&](NodeId node) { QCOMPARE(map.sees(node), expected.contains(node)); });
        }
    }
};

CAIRN_TEST(SightOverlayTest);

} // namespace cairn::test

#include "SightOverlayTest.moc"
