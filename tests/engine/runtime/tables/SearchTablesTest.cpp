#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/tables/Block.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

/// A search without tables is the oracle here; its own test holds it against Boost's Dijkstra.
class SearchTablesTest : public QObject {
    Q_OBJECT

    /// A path search would hide some faults of the tables, by searching on without them.
    static void compareWithFloods(const NavGraph& graph, Random& random) {
        const SearchTables* tables = buildTables(graph);
        QVERIFY(tables);
        AStar flood;
        GoalDistances distances;
        for (int start = 0; start < 3; ++start) {
            const NodeId from = graph.nodeAt(randomPlace(random, graph.grid()));
            if (from == noNode) continue;
            flood.begin({.view = graph, .start = from});
            flood.advance();
            for (int round = 0; round < 15; ++round) {
                std::vector<NodeId> ends;
                Cost least = noCost;
                for (int count = random.between(1, 3); count > 0; --count) {
                    const NodeId to = graph.nodeAt(randomPlace(random, graph.grid()));
                    if (to == noNode) continue;
                    ends.push_back(to);
                    least = std::min(least, flood.costTo(to));
                    QVERIFY(flood.costTo(to) == noCost || areJoined(*tables, from, to));
                }
                const Weight wanted = least == noCost ? noWeight : weightOf(least);
                QCOMPARE(distances.measure(graph, *tables, from, ends), wanted);
                if (wanted < heaviest) {
                    const NodeId end = std::ranges::min(ends, {}, [&](NodeId node) { return flood.costTo(node); });
                    for (const Spot spot : flood.pathTo(end).cells) {
                        const NodeId node = graph.nodeAt(placeOf(spot));
                        QCOMPARE(Cost{distances.from(node)}, least - flood.costTo(node));
                    }
                }
                distances.measureEverywhere(graph, *tables, ends);
                QCOMPARE(distances.from(from), wanted);
            }
        }
    }

    static PathResult across(const NavGraph& graph, std::size_t budget = defaultTableBudget) {
        return findPath(graph, {.from = {0, 0}, .to = {graph.grid().width - 1, 0}, .tableBudget = budget});
    }

    /// A search from one top corner to the other must go round by the last row.
    static Level levelWithALongWall() {
        std::vector<std::string> rows(95, "64*0 _ 63*0");
        rows.emplace_back("128*0");
        return levelFromRows(rows);
    }

private slots:
    void theyHoldTheLeastCostsThroughEdits_data() { addSeeds(24); }
    void theyHoldTheLeastCostsThroughEdits() {
        QFETCH(int, seed);
        Random random(seed);
        // A third start flat, so that they cost the same both ways for a while.
        Level level =
            seed < 8 ? flatLevel(70, 66, static_cast<Shape>(seed % 6)) : randomLevelOfEitherKind(seed, 70, 40);
        level.agents[0].mobility.turnCost = 0;
        if (seed % 4 == 3 && !level.grid.isHex()) level.agents[0].mobility = {.size = 2};
        const NavGraphPtr first = bake(level, level.agents[0]);
        NavGraphPtr graph = first;
        for (int round = 0; round < 10; ++round) {
            // The next bake must also cope with tables that were left half done.
            if (random.chance(30))
                payTowardsTables(*graph, random.between(1, 5000), defaultTableBudget);
            else
                compareWithFloods(*graph, random);
            graph->parts().lineage->searched = graph->nodeCount();
            const Level before = level;
            editGroundAtRandom(level, random);
            graph = rebake(level, level.agents[0], before, graph);
        }
        compareWithFloods(*first, random);
    }

    void wideFrontsAreBuiltInManySteps_data() { addSeeds(3); }
    void wideFrontsAreBuiltInManySteps() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = flatLevel(260, 140, static_cast<Shape>(seed));
        for (int patch = 0; patch < 100 * seed; ++patch) {
            const Span ground = groundSpan(random.between(0, 3), layerMask("gmr"[random.between(0, 2)]));
            level.columns.edit(CellSet(CellRect::of(randomPlace(random, level.grid).cell()).grown(5)),
                               [&](Cell, Column& column) { column = {ground}; });
        }
        compareWithFloods(*bake(level, level.agents[0]), random);
    }

    void searchesBuildThemButOneSearchDoesNot() {
        const Level level = levelWithALongWall();
        const NavGraphPtr graph = bake(level, level.agents[0]);
        QVERIFY(findPath(*graph, {{0, 0}, {60, 90}}).hasPath() && !graph->tableSlot().builder);
        const PathResult first = across(*graph, 0);
        QVERIFY(first.expanded > 5000 && !graph->tableSlot().builder);
        for (int search = 0; search < 20; ++search)
            QVERIFY(across(*graph).path == first.path);
        QVERIFY(tablesOf(*graph) && across(*graph).expanded < first.path.cells.size());
        QCOMPARE(across(*graph, 0).expanded, first.expanded);
    }

    void theyOutliveEditsAndDoNotAge() {
        Level level = levelWithALongWall();
        level.agents[0].mobility.turnCost = 5;
        const Level original = level;
        const NavGraphPtr first = bake(level, level.agents[0]);
        const SearchTables* firstTables = buildTables(*first);
        NavGraphPtr graph = first;
        for (int round = 0; round <= 40; ++round) {
            const Level before = std::exchange(level, original);
            if (round < 40)
                level.columns.edit(CellSet(CellRect::of({round, round})), [](Cell, Column& cell) { cell.clear(); });
            graph = rebake(level, level.agents[0], before, graph);
            QVERIFY(!tablesOf(*graph) && buildTables(*graph));
        }
        // The lower half was never touched.
        QCOMPARE(tablesOf(*graph)->whole->halves[1], firstTables->whole->halves[1]);
        QCOMPARE(across(*graph).expanded, across(*first).expanded);
    }

    void pathsTooDearForThemAreStillFound() {
        Level level = flatLevel(90, 2);
        level.layers[1].penalty = highestPenalty;
        level.columns = ColumnMap(90, 2, {groundSpan(0, layerMask('m'))});
        const NavGraphPtr graph = bake(level, level.agents[0]);
        Random random(1);
        compareWithFloods(*graph, random);
        QCOMPARE(across(*graph).path.cost, toCost(89 * (10 + highestPenalty)));
    }

    void aOneWayDropIsUnreachableWithoutASearch() {
        const Level level = levelFromRows(std::vector<std::string>(40, "50*3 50*0"));
        const NavGraphPtr graph = bake(level, level.agents[0]);
        buildTables(*graph);
        const PathResult up = findPath(*graph, {{72, 5}, {48, 5}});
        QCOMPARE(up.status, PathStatus::Unreachable);
        QCOMPARE(up.expanded, 0U);
        QCOMPARE(findPath(*graph, {{5, 5}, {90, 5}}).status, PathStatus::Ok);
    }

    void theyKeepToTheirBudget() {
        const Level level = randomLevel(1, 100, 100);
        int fitted = 0, refused = 0;
        for (std::size_t budget = 1 << 18; budget < 1 << 25; budget += budget / 2) {
            const NavGraphPtr graph = bake(level, level.agents[0]);
            const SearchTables* tables = buildTables(*graph, budget);
            QVERIFY(tables ? tables->bytes <= budget : !graph->tableSlot().builder);
            ++(tables ? fitted : refused);
        }
        QVERIFY(fitted > 2 && refused > 2);
    }
};

CAIRN_TEST(SearchTablesTest);

} // namespace cairn::test

#include "SearchTablesTest.moc"
