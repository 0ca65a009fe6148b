#include "engine/runtime/route/RouteSolver.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/tables/Regions.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class RouteSolverTest : public QObject {
    Q_OBJECT

    static RouteResult solved(const Level& level, const DrawnLine& line) {
        return solveRoute(*bake(level, level.agents[0]), {line, layerMask('d')});
    }

    static std::vector<std::vector<Place>> expectedLegs(const oracle::Model& model, DrawnLine line) {
        if (line.loop) line.points.push_back(line.points.front());
        std::vector<std::vector<Place>> legs{{line.points.front()}};
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const Place& point = line.points[i];
            legs.back().push_back(point);
            const auto spot = model.standing(point);
            const bool kept = spot && std::abs(point.z.value_or(spot->z) - spot->z) <= line.heightTolerance;
            if (kept && i + 1 < line.points.size()) legs.push_back({point});
        }
        return legs;
    }

    static void checkLeg(const oracle::Model& model, const DrawnLine& line, const Leg& leg) {
        QCOMPARE(leg.reason().empty(), leg.status == RouteStatus::Ok);
        const auto start = model.standing(leg.line.front()), end = model.standing(leg.line.back());
        if (!start || !end) {
            QCOMPARE(leg.status, RouteStatus::Broken);
            return;
        }
        std::vector<Point> drawn;
        drawn.reserve(leg.line.size());
        for (const Place& point : leg.line)
            drawn.push_back(oracle::centreOf(model.grid().shape, point.cell()));
        const auto follows = [&, low = std::min(start->z, end->z), high = std::max(start->z, end->z)](Spot spot) {
            const bool inRange = spot.z >= low - line.heightTolerance && spot.z <= high + line.heightTolerance;
            return (inRange || !leg.line.front().z || !leg.line.back().z) &&
                   withinReach(oracle::centreOf(model.grid().shape, spot.cell()), drawn, line.tolerance);
        };
        auto costs = oracle::costsFrom(model, *start, follows);
        const bool onLine = costs.contains(*end);
        if (!onLine) costs = oracle::costsFrom(model, *start);
        if (!costs.contains(*end)) {
            QCOMPARE(leg.status, RouteStatus::Broken);
            return;
        }
        QCOMPARE(leg.status, onLine ? RouteStatus::Ok : RouteStatus::Detour);
        QVERIFY(oracle::isTruePath(model, leg.path));
        QVERIFY(std::abs(costValue(leg.path.cost) - costs[*end]) < oracle::costSlack);
        QCOMPARE(std::ranges::all_of(leg.path.cells, follows), onLine);
    }

private slots:
    void agreesWithTheModel_data() { addSeeds(120); }
    void agreesWithTheModel() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 12, 11);
        const oracle::Model model(level, level.agents[0], layerMask('d'));
        DrawnLine line{{}, random.chance(30), random.between(0, 6) / 2.0, random.between(0, 3) * 1.0};
        for (int i = 0; i < 5; ++i)
            line.points.push_back(i % 2 == 0 ? oracle::likelyPlace(random, model) : randomPlace(random, level.grid));
        const RouteResult route = solved(level, line);
        QVERIFY(std::ranges::equal(route.legs, expectedLegs(model, line), {}, &Leg::line));
        Cost sum = 0;
        RouteStatus worst = RouteStatus::Ok;
        for (const Leg& leg : route.legs) {
            checkLeg(model, line, leg);
            sum += leg.path.cost;
            worst = std::max(worst, leg.status);
        }
        QCOMPARE(route.path.cost, sum);
        QCOMPARE(route.status, worst);
    }

    void namesTheCellAndTheCause_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("0 0 3 0") << "rise of 3 at (2, 0); agent jumps 2";
        QTest::newRow("4 0 0 0") << "drop of 4 at (1, 0); agent drops 3";
        QTest::newRow("0 0w 0w 0") << "water at (1, 0) is blocked for agent";
        QTest::newRow("0 0 _ 0") << "no ground at (2, 0)";
        QTest::newRow("0 0|1..9 0 0") << "headroom of 1 at (1, 0); agent needs 2";
        QTest::newRow("0 0d 0 0") << "door at (1, 0) is closed";
        QTest::newRow("0 0 0") << "(3, 0) is off the map";
    }
    void namesTheCellAndTheCause() {
        QFETCH(QString, reason);
        const RouteResult route = solved(levelFromRows({QTest::currentDataTag()}), {{{0, 0}, {3, 0}}});
        QCOMPARE(route.status, RouteStatus::Broken);
        QCOMPARE(QString::fromStdString(route.legs.at(0).reason()), reason);
    }

    void namesBarriersAndGaps() {
        const auto reasonOn = [](const Level& level) { return solved(level, {{{0, 0}, {4, 0}}}).legs.at(0).reason(); };
        const auto fenced = [](char key) {
            Level level = flatLevel(5, 1);
            level.layers.push_back({'f', "fence", 0, true});
            Span span = groundSpan(0);
            span.barriers = span.barriers.with({0, key});
            level.columns.set({1, 0}, {span});
            return level;
        };
        QCOMPARE(reasonOn(fenced('f')), "fence at (2, 0) blocks agent");
        QCOMPARE(reasonOn(fenced('d')), "door is closed at (2, 0)");
        Level chasm = levelFromRows({"0 3*_ 0"});
        chasm.agents[0].mobility.leap = 2;
        QCOMPARE(reasonOn(chasm), "at (1, 0), a gap of 3; agent leaps 2");
    }

    void aBrokenLegDoesNotFloodTheMap() {
        Level level = levelFromRows(std::vector<std::string>(256, "128*0 _ 127*0"));
        BakedLevel baked = bakeAll(shared(level));
        const NavGraphPtr graph = baked.graphs[0];
        const DrawnLine line{{{126, 5}, {130, 5}}};
        const auto alone = std::make_shared<const RouteResult>(solveRoute(*graph, {line}));
        const auto told = std::make_shared<const RouteResult>(
            solveRoute(*graph, {.line = line, .regions = std::make_shared<const Regions>(*graph)}));
        QVERIFY(alone->expanded < 1100);
        QCOMPARE(told->expanded, 0U);

        level.columns.set({128, 250}, {groundSpan(0)});
        baked = bakeAll(shared(level), baked);
        for (const auto& earlier : {alone, told}) {
            QCOMPARE(earlier->status, RouteStatus::Broken);
            QCOMPARE(earlier->legs.at(0).reason(), "no ground at (128, 5)");
            QCOMPARE(solveRoute(*baked.graphs[0], {line, 0, earlier}).status, RouteStatus::Detour);
        }
    }

    void patchesAgreeWithASearch_data() { addSeeds(12); }
    void patchesAgreeWithASearch() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 70, 40);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        std::vector<NodeId> nodes;
        graph->forEachNode([&](NodeId node) { nodes.push_back(node); });
        AStar search;
        for (int round = 0; round < 4 && !nodes.empty(); ++round) {
            const NodeId start = random.pick(nodes);
            search.begin({.view = *graph, .start = start});
            search.advance();
            for (int goals = 0; goals < 20; ++goals) {
                const NodeId goal = random.pick(nodes);
                ChunkFlood flood(*graph, start, goal);
                while (!flood.advance()) {
                }
                QCOMPARE(flood.found(), search.costTo(goal) != noCost);
            }
        }
    }

    void aWindingRouteIsSolvedOnceAndThenReused() {
        const NavGraphPtr graph = bake(flatLevel(8, 8), Agent{"agent"});
        DrawnLine line;
        for (int point = 0; point < 2000; ++point) {
            line.points.push_back({point * point % 7, point % 5});
            line.stops.push_back({point});
        }
        const auto first = std::make_shared<const RouteResult>(solveRoute(*graph, {line}));
        QVERIFY(first->expanded < 10 * line.points.size());
        const RouteResult again = solveRoute(*graph, {line, 0, first});
        QVERIFY(again.expanded == 0 && again.path == first->path);
    }

    void reusedLegsEqualFreshOnes_data() { addSeeds(12); }
    void reusedLegsEqualFreshOnes() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevelOfEitherKind(seed, 130, 40);
        DrawnLine line;
        for (int x = 2; x < level.grid.width; x += 6)
            line.points.push_back({x, random.between(28, 34)});
        BakedLevel baked = bakeAll(shared(level));
        RouteResult route = solveRoute(*baked.graphs[0], {line});
        std::size_t reused = 0;
        for (int step = 0; step < 20; ++step) {
            level.columns.set({random.between(0, 129), random.between(27, 35)}, randomColumn(random, level));
            if (random.chance(20)) random.pick(line.points).y = random.between(28, 34);
            baked = bakeAll(shared(level), baked);
            route = solveRoute(*baked.graphs[0], {line, 0, std::make_shared<const RouteResult>(route)});
            const RouteResult fresh = solveRoute(*baked.graphs[0], {line});
            QVERIFY(route.path == fresh.path && route.smooth == fresh.smooth);
            QVERIFY(std::ranges::equal(route.legs, fresh.legs, [](const Leg& a, const Leg& b) {
                return a.status == b.status && a.path == b.path && a.obstacle == b.obstacle;
            }));
            reused += route.legs.size() - route.legsSolved;
        }
        QVERIFY(reused > 0);
    }
};

CAIRN_TEST(RouteSolverTest);

} // namespace cairn::test

#include "RouteSolverTest.moc"
