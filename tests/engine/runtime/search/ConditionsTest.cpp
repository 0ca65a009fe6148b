#include "engine/runtime/graph/Conditions.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/route/RouteSolver.h"
#include "engine/runtime/search/KeptPath.h"
#include "engine/runtime/search/MovementRange.h"
#include "engine/runtime/search/PathSearch.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <map>
#include <set>

namespace cairn::test {

class ConditionsTest : public QObject {
    Q_OBJECT

    static bool isClear(const OpenGraph& view, std::span<const Spot> spots, std::span<const MoveKind> moves) {
        std::vector<KeptPoint> points;
        for (std::size_t i = 0; i < spots.size(); ++i)
            points.push_back(
                {spots[i], view.graph().grid().centre(spots[i].cell()), i > 0 ? moves[i - 1] : MoveKind::Walk});
        return !firstBlocked(view, points);
    }

    using SpotCosts = std::map<Spot, double>;

    /// Random conditions. The oracle knows only doors, so `painted` has the layer `z` on what they close.
    struct Scene {
        Scene(Random& random, Level level, const NavGraph& graph, NodeId start, int closedCount)
            : painted(std::move(level)) {
            painted.layers.insert(painted.layers.begin(), Layer{'z', "unit"});
            for (int count = 0; count < closedCount + 30; ++count) {
                const NodeId node = graph.surfaceAt(randomPlace(random, graph.grid()));
                if (node == noNode) continue;
                if (count < closedCount) {
                    conditions->setClosed(node);
                    if (node != start)
                        painted.columns.edit(CellSet(CellRect::of(cellOf(node))), [&](Cell, Column& column) {
                            column[floorOf(node)].layers |= layerMask('z');
                        });
                } else if (random.chance(25)) {
                    conditions->setHalt(node);
                    tolls.halts.insert(graph.spot(node));
                } else {
                    conditions->setExtra(node, toCost(tolls.extra[graph.spot(node)] = random.between(0, 60)));
                }
            }
        }

        Level painted;
        std::shared_ptr<Conditions> conditions = std::make_shared<Conditions>();
        oracle::Tolls tolls;
    };

    static double away(const oracle::Model& model, Spot spot, const Place& goal) {
        const Shape shape = model.grid().shape;
        return distance(oracle::centreOf(shape, spot.cell()), oracle::centreOf(shape, goal.cell()));
    }

    static void checkPath(const oracle::Model& model, const NavGraph& graph, const Scene& scene, const PathQuery& query,
                          const PathResult& result, SpotCosts costs) {
        std::vector<Place> goals{query.to};
        goals.insert(goals.end(), query.otherGoals.begin(), query.otherGoals.end());
        const auto ends = [&](Spot spot, const Place& goal) {
            if (!query.within) return model.standing(goal) == spot;
            const NodeId surface = graph.surfaceAt(goal);
            const int z = surface != noNode ? graph.spot(surface).z : goal.z.value_or(spot.z);
            return away(model, spot, goal) < *query.within + 1e-9 && std::abs(z - spot.z) <= model.mobility().height;
        };
        // Limits lie between the costs that the oracle's rounding could confuse.
        if (std::ranges::any_of(costs, [&](const auto& entry) {
                return std::abs(entry.second - costValue(query.maxCost)) < oracle::costSlack;
            }))
            return;
        std::erase_if(costs, [&](const auto& entry) { return entry.second > costValue(query.maxCost); });
        std::pair best(1e9, 0.0); // how far short, and at what cost
        for (const auto& [spot, cost] : costs)
            for (const Place& goal : goals)
                best = std::min(best, {ends(spot, goal) ? -1 : std::round(away(model, spot, goal) * 1e6) / 1e6, cost});
        const bool arrives = best.first < 0;
        QCOMPARE(result.status == PathStatus::Ok, arrives);
        QCOMPARE(result.status == PathStatus::Partial, !arrives && query.partial);
        QCOMPARE(result.hasPath(), arrives || query.partial);
        if (!result.hasPath()) return;
        const Spot last = result.path.cells.back();
        QVERIFY(oracle::isTruePath(model, result.path, scene.tolls));
        QVERIFY(std::abs(costValue(result.path.cost) - best.second) < oracle::costSlack);
        QVERIFY(arrives ? ends(last, goals[result.goal])
                        : std::abs(away(model, last, goals[result.goal]) - best.first) < 1e-5);
        QVERIFY(isClear(viewOf(graph, query), result.path.cells, result.path.moves));
        QVERIFY(isClear(viewOf(graph, query), result.smooth.points, result.smooth.moves));
    }

    /// A line that may stray any distance costs what a path does, and no line's path is ever blocked.
    static void checkLines(Random& random, const oracle::Model& model, const NavGraph& graph, const RangeQuery& query,
                           const SpotCosts& costs) {
        const Place from = query.from, to = oracle::likelyPlace(random, model);
        const auto solve = [&](const DrawnLine& line) {
            return solveRoute(graph, {.line = line, .closed = query.closed, .conditions = query.conditions});
        };
        const RouteResult free = solve({{from, to}, false, 1000, 1000});
        const auto end = model.standing(to);
        QCOMPARE(free.status != RouteStatus::Broken, end && costs.contains(*end));
        if (free.status != RouteStatus::Broken)
            QVERIFY(std::abs(costValue(free.path.cost) - costs.at(*end)) < oracle::costSlack);
        const RouteResult drawn =
            solve({{from, randomPlace(random, graph.grid()), randomPlace(random, graph.grid()), to}});
        QVERIFY(isClear(viewOf(graph, query), drawn.path.cells, drawn.path.moves));
        QVERIFY(isClear(viewOf(graph, query), drawn.smooth.points, drawn.smooth.moves));
    }

private slots:
    void pathsAndRangesAgreeWithTheModel_data() { addSeeds(96); }
    void pathsAndRangesAgreeWithTheModel() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 30, 12);
        const Agent& agent = random.pick(level.agents);
        const NavGraphPtr graph = bake(level, agent);
        buildTables(*graph);
        const Place from = oracle::likelyPlace(random, oracle::Model(level, agent));
        const LayerMask doors = random.chance(30) ? layerMask('d') : 0;
        const Scene scene(random, level, *graph, graph->surfaceAt(from), agent.mobility.radius > 0 ? 4 : 25);
        const oracle::Model model(scene.painted, agent, doors | layerMask('z'));
        const auto start = model.standing(from);
        AStar scratch, flood;
        // A door can crowd a wide agent's start, and conditions cannot.
        if (!start && oracle::Model(level, agent, doors).standing(from)) {
            QVERIFY(!movementRange(*graph, {from, noCost, doors, scene.conditions}, flood).empty());
            return;
        }
        const SpotCosts costs = start ? oracle::costsFrom(model, *start, {}, scene.tolls) : SpotCosts();

        const RangeQuery everywhere{from, noCost, doors, scene.conditions};
        const std::vector<Reached> range = movementRange(*graph, everywhere, flood);
        QCOMPARE(range.size(), costs.size());
        if (!start) return;
        checkLines(random, model, *graph, everywhere, costs);
        for (const Reached& reached : range)
            QVERIFY(std::abs(costs.at(graph->spot(reached.node)) - costValue(reached.cost)) < oracle::costSlack);
        for (int round = 0; round < 16; ++round) {
            const Reached& reached = random.pick(range);
            const Path kept = flood.pathTo(reached.node);
            QVERIFY(kept.cost == reached.cost && oracle::isTruePath(model, kept, scene.tolls));

            PathQuery query{.from = from, .to = oracle::likelyPlace(random, model), .closed = doors};
            query.conditions = scene.conditions;
            query.partial = random.chance(50);
            for (int more = random.chance(50) ? 0 : random.between(1, random.chance(20) ? 30 : 3); more > 0; --more)
                query.otherGoals.push_back(randomPlace(random, level.grid));
            if (random.chance(30)) query.within = random.between(0, 7) / 2.0;
            query.throughWalls = true;
            query.tableBudget = round % 2 * defaultTableBudget;
            if (random.chance(30)) query.maxCost = toCost(random.between(0, 200) + 0.37);
            checkPath(model, *graph, scene, query, findPath(*graph, query, scratch), costs);
        }
    }

    void aClosedSurfaceIsADoorToWideAndLargeAgents_data() { addSeeds(48); }
    void aClosedSurfaceIsADoorToWideAndLargeAgents() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevelOfEitherKind(seed, 40, 24);
        Agent agent = level.agents[0];
        agent.mobility.size = level.grid.isHex() ? 1 : random.between(1, 3);
        agent.mobility.radius = agent.mobility.size > 1 ? random.between(0, 1) : random.between(1, 3);
        agent.mobility.leap = 0;
        const NavGraphPtr graph = bake(level, agent);
        const Scene scene(random, level, *graph, noNode, 12);
        const NavGraphPtr painted = bake(scene.painted, agent);
        const OpenGraph view(*graph, 0, scene.conditions.get()), door(*painted, layerMask('z'));
        graph->forEachNode([&](NodeId node) {
            QCOMPARE(view.isOpen(node), door.isOpen(node));
            for (std::size_t i = 0; view.isOpen(node) && i < graph->edges(node).size(); ++i)
                QCOMPARE(view.allows(node, graph->edges(node)[i]), door.allows(node, painted->edges(node)[i]));
        });
    }

    void plainGroundNeedsNoTests_data() { addSeeds(36); }
    void plainGroundNeedsNoTests() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 70, 36);
        Agent agent = random.pick(level.agents);
        if (!level.grid.isHex() && random.chance(40)) agent.mobility.size = random.between(2, 3);
        const NavGraphPtr graph = bake(level, agent);
        Scene scene(random, level, *graph, noNode, 12);
        for (const NodeId node : scene.conditions->marked())
            if (random.chance(30)) scene.conditions->setExtra(node, 0);
        const OpenGraph view(*graph, random.chance(20) ? layerMask('d') : 0, scene.conditions.get());
        graph->forEachNode([&](NodeId node) {
            const auto isPlain = [&](const Edge& edge) {
                return view.allows(node, edge) && view.extraAt(edge.target()) == 0;
            };
            QVERIFY(!view.isPlainAround(node) ||
                    (!view.halts(node) && std::ranges::all_of(graph->edges(node), isPlain)));
        });
    }

    void onlyTheGroundBesideAMarkIsNotPlain() {
        const Level level = flatLevel(100, 100);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        Conditions conditions;
        conditions.setClosed(nodeId({32, 31}, 0));
        conditions.setHalt(nodeId({33, 31}, 0));
        conditions.setHalt(nodeId({33, 31}, 0), false);
        const OpenGraph view(*graph, layerMask('d'), &conditions);
        graph->forEachNode([&](NodeId node) {
            QCOMPARE(view.isPlainAround(node), !CellRect::of({32, 31}).grown(1).contains(cellOf(node)));
        });
    }

    void theyActOnEveryCellOfALargeAgent() {
        Level level = flatLevel(9, 3, Shape::Square4);
        level.agents[0].mobility.size = 3;
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const auto now = std::make_shared<Conditions>();
        const auto costTo = [&](int x) {
            return findPath(*graph, {.from = {0, 0}, .to = {x, 0}, .conditions = now}).path.cost;
        };
        now->setHalt(nodeId({2, 1}, 0));
        now->setExtra(nodeId({5, 2}, 0), toCost(7));
        now->setExtra(nodeId({5, 1}, 0), toCost(4));
        QCOMPARE(costTo(6), toCost(60 + 3 * 7));
        now->setHalt(nodeId({4, 2}, 0));
        QCOMPARE(costTo(2), toCost(20));
        QCOMPARE(costTo(3), 0);
    }

    void aCrowdedWideAgentLeavesButSqueezesThroughNothing() {
        for (const Shape shape : {Shape::Square4, Shape::Square8, Shape::HexOddR}) {
            for (int radius = 1; radius <= 3; ++radius) {
                Level level = flatLevel(30, 15, shape);
                level.agents[0].mobility.radius = radius;
                const NavGraphPtr graph = bake(level, level.agents[0]);
                const auto now = std::make_shared<Conditions>();
                const PathQuery query{.from = {10, 7}, .to = {24, 7}, .conditions = now};
                now->setClosed(nodeId({9, 7}, 0));
                QCOMPARE(findPath(*graph, query).path.cost, toCost(140));
                for (int y = 0; y < 15; ++y)
                    now->setClosed(nodeId({11, y}, 0), y != 7);
                QCOMPARE(findPath(*graph, query).status, PathStatus::Unreachable);
            }
        }
    }

    void aPathToWhatCannotBeReachedLooksOnlyNearby() {
        Level level = flatLevel(200, 200);
        level.columns.set({100, 20}, {});
        level.columns.edit(CellSet(CellRect{150, 0, 151, 200}), [](Cell, Column& column) { column.clear(); });
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const PathResult hole = findPath(*graph, {.from = {90, 20}, .to = {100, 20}, .partial = true});
        QVERIFY(hole.path.cells.back() == (Spot{99, 20, 0}) && hole.expanded < 50);

        buildTables(*graph);
        const PathResult wall = findPath(*graph, {.from = {140, 20}, .to = {160, 20}, .partial = true});
        QVERIFY(wall.path.cells.back() == (Spot{149, 20, 0}) && wall.expanded < 50);

        const auto guards = std::make_shared<Conditions>();
        const CellRect yard = CellRect::of({60, 60}).grown(2);
        yard.grown(1).forEach([&](Cell cell) { guards->setClosed(nodeId(cell, 0), !yard.contains(cell)); });
        PathQuery query{.from = {40, 60}, .to = {60, 60}, .conditions = guards};
        const PathResult none = findPath(*graph, query);
        QVERIFY(none.status == PathStatus::Unreachable && none.expanded < 2000);
        query.partial = true;
        const PathResult near = findPath(*graph, query);
        QVERIFY(near.status == PathStatus::Partial && near.path.cells.back() == (Spot{56, 60, 0}) &&
                near.expanded < 2000);
    }

    void aLongWayRoundIsNoPocket() {
        const Level level = flatLevel(120, 120);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const auto line = std::make_shared<Conditions>();
        for (int y = 0; y < 119; ++y)
            line->setClosed(nodeId({60, y}, 0));
        const PathResult result = findPath(*graph, {.from = {59, 0}, .to = {61, 0}, .conditions = line});
        QCOMPARE(result.path.cost, 240 * sideLength);
    }
};

CAIRN_TEST(ConditionsTest);

} // namespace cairn::test

#include "ConditionsTest.moc"
