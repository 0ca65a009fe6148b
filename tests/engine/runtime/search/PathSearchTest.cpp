#include "engine/runtime/search/PathSearch.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/tables/SearchTables.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class PathSearchTest : public QObject {
    Q_OBJECT

    using Costs = std::map<Spot, double>;

    static void checkFound(const oracle::Model& model, const PathQuery& query, const PathResult& result, double best) {
        QCOMPARE(result.status, PathStatus::Ok);
        QVERIFY(oracle::isTruePath(model, result.path));
        QVERIFY(result.path.cells.front() == model.standing(query.from));
        QVERIFY(result.path.cells.back() == model.standing(query.to));
        QVERIFY(result.optimal || query.heuristic != Heuristic::Auto);
        QVERIFY(!result.optimal || std::abs(costValue(result.path.cost) - best) < oracle::costSlack);
    }

    static void checkPartial(const oracle::Model& model, Cell goal, const PathResult& result, const Costs& costs) {
        QCOMPARE(result.status, PathStatus::Partial);
        QVERIFY(oracle::isTruePath(model, result.path));
        const Shape shape = model.grid().shape;
        const auto away = [&](Spot spot) {
            return distance(oracle::centreOf(shape, spot.cell()), oracle::centreOf(shape, goal));
        };
        for (const auto& [spot, cost] : costs) {
            const double farther = away(spot) - away(result.path.cells.back());
            QVERIFY(farther > -1e-9);
            QVERIFY(farther > 1e-9 || !result.optimal || cost > costValue(result.path.cost) - oracle::costSlack);
        }
    }

private slots:
    void agreesWithDijkstra_data() { addSeeds(120); }
    void agreesWithDijkstra() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed);
        const Agent& agent = random.pick(level.agents);
        PathQuery query{.from = {}, .to = {}, .closed = random.chance(50) ? layerMask('d') : 0};
        const NavGraphPtr graph = bake(level, agent);
        const oracle::Model model(level, agent, query.closed);
        query.from = oracle::likelyPlace(random, model);
        const auto start = model.standing(query.from);
        const Costs costs = start ? oracle::costsFrom(model, *start) : Costs();
        AStar scratch;
        for (std::size_t i = 0; i < 36; ++i) {
            query.to = oracle::likelyPlace(random, model);
            query.heuristic = static_cast<Heuristic>(i % heuristicNames.size());
            query.partial = random.chance(50);
            const PathResult result = findPath(*graph, query, scratch);
            const auto goal = model.standing(query.to);
            QCOMPARE(result.reason.empty(), result.status == PathStatus::Ok);
            if (!start)
                QCOMPARE(result.status, PathStatus::StartBlocked);
            else if (goal && costs.contains(*goal))
                checkFound(model, query, result, costs.at(*goal));
            else if (query.partial)
                checkPartial(model, query.to.cell(), result, costs);
            else
                QCOMPARE(result.status, goal ? PathStatus::Unreachable : PathStatus::GoalBlocked);
        }
    }

    void admitsThatManhattanMayOverestimate() {
        const Level level = flatLevel(4, 4);
        QVERIFY(!findPath(*bake(level, level.agents[0]), {{0, 0}, {3, 3}, Heuristic::Manhattan}).optimal);
    }

    void tiesGoTowardsTheGoalOnAMapOfAnySize_data() { addSeeds(6); }
    void tiesGoTowardsTheGoalOnAMapOfAnySize() {
        QFETCH(int, seed);
        for (const int side : {40, 400}) {
            const Level level = flatLevel(side, side, static_cast<Shape>(seed));
            const PathResult result = findPath(*bake(level, level.agents[0]), {{3, 4}, {35, 21}});
            QCOMPARE(result.status, PathStatus::Ok);
            QVERIFY(result.expanded <= result.path.cells.size());
        }
    }

    void keepsToTheStraightLineOnOpenGround_data() { addSeeds(6); }
    void keepsToTheStraightLineOnOpenGround() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = flatLevel(90, 70, static_cast<Shape>(seed));
        const NavGraphPtr graph = bake(level, level.agents[0]);
        buildTables(*graph);
        const auto centre = [&](Cell cell) { return oracle::centreOf(level.grid.shape, cell); };
        AStar scratch;
        for (int i = 0; i < 200; ++i) {
            const PathQuery query{.from = randomPlace(random, level.grid),
                                  .to = randomPlace(random, level.grid),
                                  .tableBudget = i % 2 * defaultTableBudget};
            const PathResult result = findPath(*graph, query, scratch);
            QCOMPARE(result.status, PathStatus::Ok);
            for (const Spot spot : result.path.cells)
                QVERIFY(withinReach(centre(spot.cell()), centre(query.from.cell()), centre(query.to.cell()), 1));
        }
    }

    void aWideAgentDoesNotPassBetweenClosedDoors() {
        const std::string open = "7*0";
        const Level level = levelFromRows({open, open, open, "3*0d 0 3*0d", open, open, open});
        const NavGraphPtr graph = bake(level, {"ogre", {.radius = 1}});
        QCOMPARE(findPath(*graph, {{3, 1}, {3, 5}}).status, PathStatus::Ok);
        QCOMPARE(findPath(*graph, {{3, 1}, {3, 5}, Heuristic::Auto, layerMask('d')}).reason,
                 "no moves of ogre lead from (3, 1) to (3, 5) with door closed");
    }

    void slicesGiveTheSameAnswer() {
        const Level level = levelFromRows({"0 0m 0 0", "0 9 9 0", "0 0g 0 0"});
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const PathQuery query{{0, 1}, {3, 1}};
        AStar scratch;
        PathSearch search(*graph, query, scratch);
        int slices = 1;
        while (!search.advance(1))
            ++slices;
        QVERIFY(slices > 4);
        const Path path = search.takeResult().path;
        QCOMPARE(path.cost, toCost(55));
        QVERIFY(path == findPath(*graph, query).path);
    }
};

CAIRN_TEST(PathSearchTest);

} // namespace cairn::test

#include "PathSearchTest.moc"
