#include "engine/runtime/search/Heuristic.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/search/PathSearch.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class HeuristicTest : public QObject {
    Q_OBJECT

    static void layRoad(Level& level, CellRect cells) {
        Span road = groundSpan(0);
        road.layers = layerMask('r');
        level.columns.edit(CellSet(cells.clipped(level.grid.bounds())), [&](Cell, Column& column) { column = {road}; });
    }

    static void addLink(Level& level, const Place& from, const Place& to, double cost) {
        Link& link = level.links.emplace_back();
        link.name = "link " + std::to_string(level.links.size());
        link.from = from;
        link.to = to;
        link.cost = cost;
    }

private slots:
    void farRoadsAndLinksAddNoWork_data() { addSeeds(6); }
    void farRoadsAndLinksAddNoWork() {
        QFETCH(int, seed);
        Level level = flatLevel(256, 256, static_cast<Shape>(seed % 6));
        const PathQuery query{{10, 10}, {110, 30}};
        const auto search = [&] { return findPath(*bake(level, level.agents[0]), query); };
        const PathResult plain = search();
        const auto isAsQuick = [&] {
            const PathResult result = search();
            return result.path.cost == plain.path.cost && result.expanded <= 2 * plain.expanded;
        };
        addLink(level, {250, 250}, {112, 30}, 1);
        QVERIFY(isAsQuick());
        layRoad(level, {0, 240, 256, 241});
        layRoad(level, {250, 3, 251, 4});
        QVERIFY(isAsQuick());
    }

    void noMoveGainsMoreThanItCosts_data() { addSeeds(18); }
    void noMoveGainsMoreThanItCosts() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = flatLevel(200, 130, static_cast<Shape>(seed % 6));
        level.grid.diagonalCost = random.between(1000, 2000) / 100.0;
        level.grid.costs = random.chance(50) ? Costs::Enter : Costs::Mean;
        level.agents[0].mobility.leap = 2;
        // On the rims of chunks, where a move has one end on cheap ground and the other not.
        for (int roads = random.between(1, 10); roads > 0; --roads) {
            const Cell corner{32 * random.between(0, 5), 32 * random.between(0, 3)};
            layRoad(level, {corner.x, corner.y, corner.x + random.between(1, 32), corner.y + 1});
            level.columns.set({corner.x - 1, corner.y}, {});
        }
        for (int links = seed % 4 * 7; links > 0; --links) {
            addLink(level, randomPlace(random, level.grid), randomPlace(random, level.grid), random.between(0, 900));
            level.links.back().oneWay = random.chance(50);
        }
        const NavGraphPtr graph = bake(level, level.agents[0]);
        QVERIFY(!graph->shortcuts().freeWays.empty());
        const Cell goal = randomPlace(random, level.grid).cell();
        const GridEstimate estimate(*graph, Heuristic::Auto, goal);
        QCOMPARE(estimate(nodeId(goal, 0)), 0);
        NodeTable<Cost> values;
        graph->forEachNode([&](NodeId node) { values[node] = estimate(node); });
        int faults = 0;
        graph->forEachNode([&](NodeId node) {
            for (const Edge& edge : graph->edges(node))
                faults += values.get(node) > edge.cost() + values.get(edge.target()) ? 1 : 0;
        });
        QCOMPARE(faults, 0);
    }
};

CAIRN_TEST(HeuristicTest);

} // namespace cairn::test

#include "HeuristicTest.moc"
