#include "engine/runtime/search/GoalReach.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/search/MovementRange.h"
#include "engine/runtime/search/PathSearch.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class GoalReachTest : public QObject {
    Q_OBJECT

    /// For agents of size 1, and goals that have a surface.
    static bool isInReach(const NavGraph& graph, NodeId node, const Place& goal, double cells) {
        const NodeId target = graph.surfaceAt(goal);
        const Shape shape = graph.grid().shape;
        if (distance(oracle::centreOf(shape, cellOf(node)), oracle::centreOf(shape, goal.cell())) > cells + 1e-9 ||
            std::abs(graph.spot(node).z - graph.spot(target).z) > graph.mobility().height)
            return false;
        const auto stop = Sight(graph).stopBetween(node, target);
        return !stop || (stop->cell == goal.cell() && stop->kind != SightStop::Kind::Barrier);
    }

private slots:
    void aPathEndsOnTheCheapestSurfaceInReach_data() { addSeeds(36); }
    void aPathEndsOnTheCheapestSurfaceInReach() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 44, 30);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const Place from = oracle::likelyPlace(random, oracle::Model(level, level.agents[0]));
        AStar flood;
        const std::vector<Reached> range = movementRange(*graph, {from, noCost}, flood);
        for (const double cells : {0.0, 1.5, 4.0, 9.0, 13.5, 1e9}) {
            std::vector<Place> goals;
            for (const int count = random.chance(70) ? 1 : random.between(2, 24); std::ssize(goals) < count;)
                if (const Place goal = randomPlace(random, level.grid); graph->surfaceAt(goal) != noNode)
                    goals.push_back(goal);
            const auto cheapest = std::ranges::find_if(range, [&](const Reached& at) {
                return std::ranges::any_of(goals,
                                           [&](const Place& goal) { return isInReach(*graph, at.node, goal, cells); });
            });
            const PathResult result = findPath(
                *graph,
                {.from = from, .to = goals[0], .otherGoals = {goals.begin() + 1, goals.end()}, .within = cells});
            QCOMPARE(result.hasPath(), cheapest != range.end());
            if (!result.hasPath()) continue;
            QCOMPARE(result.path.cost, cheapest->cost);
            QVERIFY(isInReach(*graph, graph->nodeAt(placeOf(result.path.cells.back())), goals[result.goal], cells));
        }
    }

    void aLargeAgentCountsFromItsNearestCell() {
        Level level = flatLevel(80, 3);
        level.agents[0].mobility.size = 3;
        const NavGraphPtr graph = bake(level, level.agents[0]);
        for (const double cells : {1.0, 30.0})
            for (const auto& [from, front] : {std::pair(0, 2), std::pair(77, 77)})
                QCOMPARE(findPath(*graph, {.from = {from, 0}, .to = {40, 2}, .within = cells}).path.cost,
                         toCost(10 * (std::abs(front - 40) - cells)));
    }

    void otherUnitsHideAGoalButTheAgentItselfDoesNot() {
        const Level level = levelFromRows({"0 0 0 0 _", "_ 0 0 0 0"}, Shape::Square4);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        Conditions now;
        now.setClosed(nodeId({1, 0}, 0));
        for (const Place goal : {Place{3, 0}, Place{4, 0}}) {
            const auto isSeenBy = [&](NodeId start) {
                return GoalReach({*graph, 0, &now, start}, start, std::array{goal}, 9, false)
                    .goalFrom(nodeId({0, 0}, 0));
            };
            QVERIFY(isSeenBy(nodeId({1, 0}, 0)) && !isSeenBy(nodeId({0, 0}, 0)));
        }
    }
};

CAIRN_TEST(GoalReachTest);

} // namespace cairn::test

#include "GoalReachTest.moc"
