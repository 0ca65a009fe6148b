#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/tables/Hierarchy.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

/// Plain A* is the oracle here; its own test holds it against Boost's Dijkstra.
class SearchTablesTest : public QObject {
    Q_OBJECT

    static void compareWithPlainSearch(const NavGraph& graph, const SearchTables& tables, Random& random, int queries,
                                       LayerMask closed = 0) {
        AStar scratch;
        for (int i = 0; i < queries; ++i) {
            const PathQuery query{.from = randomPlace(random, graph.grid()),
                                  .to = randomPlace(random, graph.grid()),
                                  .closed = closed,
                                  .partial = i % 10 == 0,
                                  .smooth = false};
            const PathResult plain = findPath(graph, query, scratch), fast = findPath(graph, query, scratch, &tables);
            QCOMPARE(fast.status, plain.status);
            QCOMPARE(fast.path.cost, plain.path.cost);
            if (fast.status != PathStatus::Ok) continue;
            QVERIFY(fast.path.cells.front() == plain.path.cells.front() &&
                    fast.path.cells.back() == plain.path.cells.back());
            Cost sum = 0;
            for (std::size_t move = 0; move < fast.path.moves.size(); ++move) {
                const Edge* edge =
                    OpenGraph(graph, closed)
                        .edgeBetween(graph.nodeAt(placeOf(fast.path.cells[move])),
                                     graph.nodeAt(placeOf(fast.path.cells[move + 1])), fast.path.moves[move]);
                QVERIFY(edge && edge->kind() == fast.path.moves[move] &&
                        graph.spot(edge->target()) == fast.path.cells[move + 1]);
                sum += edge->cost();
            }
            QVERIFY(graph.mobility().turnCost > 0 ? sum <= fast.path.cost : sum == fast.path.cost);
        }
    }

    /// A path search would hide a hierarchy's failure by searching without it.
    static void compareHierarchyWithFloods(const NavGraph& graph, const Hierarchy& hierarchy, Random& random) {
        AStar flood;
        for (int start = 0; start < 4; ++start) {
            const NodeId from = graph.nodeAt(randomPlace(random, graph.grid()));
            if (from == noNode) continue;
            flood.begin({.view = graph, .start = from});
            flood.advance();
            for (int goal = 0; goal < 25; ++goal) {
                const NodeId to = graph.nodeAt(randomPlace(random, graph.grid()));
                if (to == noNode || to == from) continue;
                std::size_t rows = 0;
                std::shared_ptr<HierarchyScratch> scratch;
                const std::optional<Path> path = hierarchy.find(graph, from, to, rows, scratch);
                QCOMPARE(path ? path->cost : noCost, flood.costTo(to));
                if (!path) continue;
                std::vector<NodeId> nodes;
                for (const Spot& spot : path->cells) {
                    nodes.push_back(graph.nodeAt(placeOf(spot)));
                    QVERIFY(nodes.back() != noNode && graph.spot(nodes.back()) == spot);
                    QVERIFY(nodes.size() == 1 || OpenGraph(graph).edgeBetween(nodes[nodes.size() - 2], nodes.back()));
                }
                QVERIFY(nodes.front() == from && nodes.back() == to);
                QCOMPARE(Path::through(graph, nodes).cost, path->cost);
            }
        }
    }

    /// Builds, digs, raises, stacks and repaints, by giving a few cells another's column or none; and moves a link.
    static void editAtRandom(Level& level, Random& random) {
        for (int count = random.between(1, 4); count > 0; --count) {
            const ColumnView model = level.columns.at(randomPlace(random, level.grid).cell());
            const Column column = random.chance(25) ? Column() : Column(model.begin(), model.end());
            const CellRect box = CellRect::of(randomPlace(random, level.grid).cell()).grown(random.chance(20) ? 2 : 0);
            level.columns.edit(CellSet(box.clipped(level.grid.bounds())), [&](Cell, Column& cell) { cell = column; });
        }
        if (random.chance(15))
            level.links = {{"link", randomPlace(random, level.grid), randomPlace(random, level.grid),
                            10.0 * random.between(0, 9), random.chance(50)}};
    }

private slots:
    void tablesFollowEdits_data() { addSeeds(24); }
    void tablesFollowEdits() {
        QFETCH(int, seed);
        Random random(seed);
        // Every third is flat with holes, so that it stays the same both ways for a while.
        Level level =
            seed % 3 == 0 ? flatLevel(56, 48, static_cast<Shape>(seed / 3 % 6)) : randomLevelOfEitherKind(seed, 48, 40);
        for (int hole = 0; seed % 3 == 0 && hole < 600; ++hole)
            level.columns.edit(
                CellSet(CellRect::of(randomPlace(random, level.grid).cell()).clipped(level.grid.bounds())),
                [](Cell, Column& column) { column.clear(); });
        level.agents[0].mobility.turnCost = 0;
        NavGraphPtr graph = bake(level, level.agents[0]);
        SearchTables first = *buildSearchTables(*graph);
        // Half start with as little memory as will do, which leaves the lowest fronts bare.
        for (std::size_t budget = 80 * graph->nodeCount(), whole = first.hierarchy->bytes();
             seed % 2 == 1 && budget < whole; budget += budget / 4 + 999)
            if (const auto cut = Hierarchy::build(*graph, budget, {})) {
                first.hierarchy = cut;
                break;
            }
        SearchTablesPtr tables = std::make_shared<const SearchTables>(first);
        const NavGraphPtr firstGraph = graph;
        int repairs = 0;
        for (int round = 0; round < 15; ++round) {
            const Level before = level;
            editAtRandom(level, random);
            const NavGraphPtr next = rebake(level, level.agents[0], before, graph);
            tables = followEdit(*graph, tables, *next);
            repairs += tables ? 1 : 0;
            graph = next;
            if (!tables) tables = buildSearchTables(*graph);
            QVERIFY(tables->hierarchy && tables->revision == graph->revision());
            compareHierarchyWithFloods(*graph, *tables->hierarchy, random);
            compareWithPlainSearch(*graph, *tables, random, 6, round % 2 == 0 ? 0 : layerMask(level.layers.back().key));
        }
        QVERIFY(repairs >= 12);
        compareHierarchyWithFloods(*firstGraph, *first.hierarchy, random); // a repair leaves the old tables alone
    }

    void everyKindOfTableGivesTheCheapestPath_data() { addSeeds(18); }
    void everyKindOfTableGivesTheCheapestPath() {
        QFETCH(int, seed);
        const Level level = randomLevelOfEitherKind(seed, 70, 60);
        Random random(seed);
        const NavGraphPtr graph = bake(level, level.agents[seed % 2]);
        SearchTables tables = *buildSearchTables(*graph);
        const bool turns = graph->mobility().turnCost > 0;
        QVERIFY(tables.landmarks && turns == !tables.hierarchy);
        compareWithPlainSearch(*graph, tables, random, 150);
        compareWithPlainSearch(*graph, tables, random, 40, layerMask(level.layers.back().key));
        // Just too little for the record of what each shortcut stands for.
        if (const auto lean =
                turns
                    ? nullptr
                    : Hierarchy::build(*graph, std::max(tables.hierarchy->bytes() - 1, 180 * graph->nodeCount()), {})) {
            tables.hierarchy = lean;
            compareWithPlainSearch(*graph, tables, random, 80);
        }
        tables.hierarchy.reset();
        compareWithPlainSearch(*graph, tables, random, 80);
    }

    void openGroundWithWideSeparators_data() { addSeeds(6); }
    void openGroundWithWideSeparators() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = flatLevel(120, 120, static_cast<Shape>(seed));
        for (int patch = 0; patch < 40 * seed; ++patch) {
            const Span ground = groundSpan(random.between(0, 3), layerMask("gmr"[random.between(0, 2)]));
            level.columns.edit(CellSet(CellRect::of(randomPlace(random, level.grid).cell()).grown(5)),
                               [&](Cell, Column& column) { column = {ground}; });
        }
        const NavGraphPtr graph = bake(level, level.agents[0]);
        SearchTables tables = *buildSearchTables(*graph);
        compareWithPlainSearch(*graph, tables, random, 100);
        const std::size_t fullSize = tables.hierarchy->bytes();
        tables.hierarchy = Hierarchy::build(*graph, fullSize - 1, {});
        QVERIFY(tables.hierarchy && tables.hierarchy->bytes() < fullSize);
        compareWithPlainSearch(*graph, tables, random, 100);
    }

    void pathsTooExpensiveForTheTablesAreStillFound() {
        Level level = flatLevel(90, 2);
        level.layers[1].penalty = highestPenalty;
        level.columns = ColumnMap(90, 2, {groundSpan(0, layerMask('m'))});
        const NavGraphPtr graph = bake(level, level.agents[0]);
        Random random(1);
        compareWithPlainSearch(*graph, *buildSearchTables(*graph), random, 100);
    }

    void aOneWayDropIsUnreachableWithoutASearch() {
        const Level level = levelFromRows(std::vector<std::string>(40, "50*3 50*0"));
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const SearchTablesPtr tables = buildSearchTables(*graph);
        AStar scratch;
        const PathResult up = findPath(*graph, {{52, 5}, {48, 5}}, scratch, tables.get());
        QCOMPARE(up.status, PathStatus::Unreachable);
        QCOMPARE(up.expanded, 0U);
        QCOMPARE(findPath(*graph, {{5, 5}, {90, 5}}, scratch, tables.get()).status, PathStatus::Ok);
    }

    void tablesOfAnOlderGraphArePassedOver() {
        const Level before = levelFromRows({"30*0 _ 30*0"}), after = levelFromRows({"61*0"});
        const SearchTablesPtr stale = buildSearchTables(*bake(before, before.agents[0]));
        AStar scratch;
        QCOMPARE(findPath(*bake(after, after.agents[0]), {{0, 0}, {60, 0}}, scratch, stale.get()).path.cost,
                 toCost(600));
    }

    void tablesKeepToTheirBudget() {
        const Level level = randomLevel(1, 100, 100);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        Random random(1);
        for (std::size_t budget = 1 << 10; budget < 1 << 25; budget *= 3) {
            const SearchTablesPtr tables = buildSearchTables(*graph, budget);
            QVERIFY(tables->bytes() <= budget);
            compareWithPlainSearch(*graph, *tables, random, 10);
        }
    }

    void vectorKernelsAgreeWithPortableOnes() {
        Random random(1);
        for (std::size_t count = 0; count < 40; ++count) {
            std::vector<Weight> row(count + kernelPadding), target(row.size());
            std::vector<std::int32_t> a(row.size()), b(row.size());
            for (std::size_t i = 0; i < row.size(); ++i) {
                row[i] = random.chance(20) ? noWeight : random.between(0, 50);
                target[i] = random.chance(20) ? noWeight : random.between(0, 90);
                a[i] = random.between(-99, 99);
                b[i] = random.between(-99, 99);
            }
            const auto outcome = [&](const Kernels& kernels) {
                std::vector<Weight> plain = target, marked = target, marks(row.size());
                kernels.relax(plain.data(), row.data(), 20, count);
                kernels.relaxAndMark(marked.data(), marks.data(), row.data(), 20, 7, count);
                return std::tuple(plain, marked, marks, kernels.greatestDifference(a.data(), b.data(), count, false),
                                  kernels.greatestDifference(a.data(), b.data(), count, true));
            };
            QVERIFY(outcome(fastestKernels()) == outcome(portableKernels()));
        }
    }
};

CAIRN_TEST(SearchTablesTest);

} // namespace cairn::test

#include "SearchTablesTest.moc"
