#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/requests/RequestManager.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class OneAnswerTest : public QObject {
    Q_OBJECT

    static PathQuery randomQuery(Random& random, const NavGraph& graph) {
        const auto place = [&] { return randomPlace(random, graph.grid()); };
        PathQuery query{.from = place(), .to = place(), .closed = random.chance(25) ? layerMask('d') : 0};
        query.partial = random.chance(40);
        for (int more = random.chance(70) ? 0 : random.between(1, random.chance(20) ? 30 : 3); more > 0; --more)
            query.otherGoals.push_back(place());
        if (random.chance(20)) query.within = random.between(0, 9) / 2.0;
        if (random.chance(15)) query.maxCost = toCost(random.between(0, 900));
        if (random.chance(30)) query.heading = random.between(1, 6);
        if (!random.chance(30)) return query;
        const auto conditions = std::make_shared<Conditions>();
        for (int count = random.between(1, 150); count > 0; --count) {
            const NodeId node = graph.surfaceAt(place());
            if (node == noNode) continue;
            if (count % 3 == 0) conditions->setClosed(node, true);
            if (count % 3 == 1) conditions->setExtra(node, toCost(random.between(1, 40)));
            if (count % 9 == 2) conditions->setHalt(node, true);
        }
        query.conditions = conditions;
        return query;
    }

    static void compare(const PathResult& found, const PathResult& wanted) {
        QCOMPARE(found.status, wanted.status);
        QCOMPARE(found.path.cost, wanted.path.cost);
        QVERIFY(found.path == wanted.path && found.smooth.points == wanted.smooth.points);
        QCOMPARE(found.goal, wanted.goal);
        QCOMPARE(found.reason, wanted.reason);
    }

    /// By Bellman and Ford's algorithm.
    static std::map<NodeId, Cost> costsTo(const NavGraph& graph, NodeId goal) {
        std::map<NodeId, Cost> costs;
        graph.forEachNode([&](NodeId node) { costs[node] = node == goal ? 0 : noCost; });
        for (bool changed = true; std::exchange(changed, false);) {
            for (auto& [node, cost] : costs) {
                for (const Edge& edge : graph.edges(node)) {
                    changed = changed || costs[edge.target()] + edge.cost() < cost;
                    cost = std::min(cost, costs[edge.target()] + edge.cost());
                }
            }
        }
        return costs;
    }

private slots:
    void eachMoveIsTheCheapestNearestTheLine_data() { addSeeds(12); }
    void eachMoveIsTheCheapestNearestTheLine() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevelOfEitherKind(seed, 30, 24);
        level.agents[0].mobility.turnCost = 0;
        level.links.clear();
        const NavGraphPtr graph = bake(level, level.agents[0]);
        buildTables(*graph);
        for (int round = 0; round < 12; ++round) {
            const PathQuery query{.from = randomPlace(random, level.grid),
                                  .to = randomPlace(random, level.grid),
                                  .tableBudget = round % 2 * defaultTableBudget};
            const PathResult result = findPath(*graph, query);
            if (!result.hasPath()) continue;
            const std::map<NodeId, Cost> costs = costsTo(*graph, graph->nodeAt(query.to));
            const Point start = level.grid.centre(query.from.cell()), line = level.grid.centre(query.to.cell()) - start;
            const auto offLine = [&](Cell cell) {
                const Point away = level.grid.centre(cell) - start;
                return std::abs(away.x * line.y - away.y * line.x);
            };
            for (std::size_t i = 0; i + 1 < result.path.cells.size(); ++i) {
                const NodeId node = graph->nodeAt(placeOf(result.path.cells[i]));
                for (const Edge& edge : graph->edges(node))
                    QVERIFY(edge.cost() + costs.at(edge.target()) > costs.at(node) ||
                            offLine(cellOf(edge.target())) > offLine(result.path.cells[i + 1].cell()) - 1e-6);
            }
        }
    }

    void pathsDependOnNeitherEditsNorTablesNorThreads_data() { addSeeds(36); }
    void pathsDependOnNeitherEditsNorTablesNorThreads() {
        QFETCH(int, seed);
        Random random(seed);
        Level level =
            seed < 12 ? flatLevel(66, 50, static_cast<Shape>(seed % 6)) : randomLevelOfEitherKind(seed, 66, 40);
        if (seed >= 6 && seed < 12) level.agents[0].mobility.turnCost = 4;
        NavGraphPtr played = bake(level, level.agents[0]);
        RequestManager manager({.threads = static_cast<unsigned>(seed % 4), .cacheBytes = 0});
        for (int round = 0; round < 5; ++round) {
            const Level before = level;
            for (int edit = 0; edit < 8; ++edit)
                editGroundAtRandom(level, random);
            played = rebake(level, level.agents[0], before, played);
            if (random.chance(50)) buildTables(*played);
            const NavGraphPtr fresh = bake(level, level.agents[0]);
            std::vector<PathQuery> queries;
            for (OwnerId owner = 0; owner < 30; ++owner)
                manager.submit({owner, played, queries.emplace_back(randomQuery(random, *played))});
            manager.waitUntilIdle();
            const std::vector<Reply> replies = manager.drain();
            QCOMPARE(replies.size(), queries.size());
            for (const Reply& reply : replies) {
                PathQuery query = queries[reply.ticket.owner];
                query.tableBudget = 0;
                if (random.chance(30)) query.heuristic = Heuristic::None;
                compare(*reply.path, findPath(*fresh, query));
            }
        }
    }
};

CAIRN_TEST(OneAnswerTest);

} // namespace cairn::test

#include "OneAnswerTest.moc"
