#include "tests/engine/oracles/Exports.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/NavBytes.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <cairn/PathRequests.h>

namespace cairn::test {

/// Of both kinds: a game's turns, and a vehicle's.
class TurnsTest : public QObject {
    Q_OBJECT

    using Time = std::pair<int, double>; ///< a turn, and what is spent of it

    static Navigation loaded(const Level& level) { return navigationFrom(bytesOf(exportOf(level))); }

    /// Dijkstra's search over surfaces and the cell that each was entered from.
    static std::map<Spot, Time> earliestTimes(const oracle::Model& model, const oracle::Tolls& tolls, Spot start,
                                              double perTurn, double left) {
        std::map<Spot, Time> earliest;
        std::set<std::pair<Spot, Cell>> done;
        std::set<std::tuple<Time, Spot, Cell>> open{{{1, perTurn - left}, start, start.cell()}};
        while (!open.empty()) {
            const auto [time, at, before] = open.extract(open.begin()).value();
            if (!done.emplace(at, before).second) continue;
            earliest.emplace(at, time);
            for (const oracle::Model::Move& move : model.moves(at)) {
                const bool turns = move.kind != MoveKind::Link && model.mobility().turnCost > 0;
                const double cost =
                    move.cost + tolls.at(move.to) +
                    (turns && before != at.cell() ? model.turnCost(before, at.cell(), move.to.cell()) : 0);
                Time next = time.second > 0 && time.second + cost > perTurn ? Time(time.first + 1, cost)
                                                                            : Time(time.first, time.second + cost);
                if (cost > perTurn || tolls.halts.contains(move.to)) next.second = perTurn + 1;
                open.emplace(next, move.to, (turns ? at : move.to).cell());
            }
        }
        return earliest;
    }

    static void checkMilestones(const FoundPath& path) {
        QVERIFY(path.milestones.size() == path.points.size() && path.cellMilestones.size() == path.cells.size());
        QVERIFY((path.milestones.back() == Milestone{path.cost, path.turns}));
        for (std::size_t i = 0; i + 1 < path.cells.size(); ++i)
            if (path.cellMilestones[i].turn != path.cellMilestones[i + 1].turn)
                QVERIFY(std::ranges::count(path.milestones, path.cellMilestones[i]) > 0);
    }

private slots:
    void pathsAndRangesAreTheEarliest_data() { addSeeds(36); }
    void pathsAndRangesAreTheEarliest() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 18, 12);
        const Navigation navigation = loaded(level);
        const Navigator unit = navigation.navigator();
        const oracle::Model model(level, level.agents[0]);
        const std::vector<Spot> spots(model.spots().begin(), model.spots().end());
        if (spots.empty()) return;
        // The last digits keep every sum clear of the limit, where the model's rounding could differ.
        const double perTurn = random.between(4, 90) + 0.4137, left = random.chance(50) ? perTurn : perTurn / 3;
        PathOptions options{.partial = true,
                            .conditions = QueryConditions(navigation),
                            .detail = PathDetail::Cells,
                            .perTurn = perTurn,
                            .left = left};
        oracle::Tolls tolls;
        for (int mark = 0; mark < 6; ++mark) {
            options.conditions->setHalt(placeOf(*tolls.halts.insert(random.pick(spots)).first));
            options.conditions->setExtra(placeOf(tolls.extra.emplace(random.pick(spots), 17).first->first), 17);
        }
        const Spot start = random.pick(spots);
        const std::map<Spot, Time> earliest = earliestTimes(model, tolls, start, perTurn, left);

        const Range range =
            answerTo(unit, RangeQuestion{placeOf(start), perTurn, {{}, options.conditions}, 3, left}).range.value();
        QCOMPARE(std::ssize(range.surfaces()),
                 std::ranges::count_if(earliest, [](const auto& at) { return at.second.first <= 3; }));
        for (const InRange& surface : range.surfaces())
            QVERIFY(surface.turn == earliest.at(surface.spot).first &&
                    range.pathTo(placeOf(surface.spot)).turns == surface.turn);

        for (int round = 0; round < 10; ++round) {
            std::vector<Location> goals;
            std::pair best(1e9, Time());
            for (int count = random.between(1, 3); count > 0; --count) {
                const Spot goal = random.pick(spots);
                goals.emplace_back(placeOf(goal));
                for (const auto& [spot, time] : earliest) {
                    const Point away = oracle::centreOf(level.grid.shape, spot.cell()) -
                                       oracle::centreOf(level.grid.shape, goal.cell());
                    best = std::min(best, {spot == goal ? -1 : std::round(dot(away, away)), time});
                }
            }
            const FoundPath path = unit.findNearest(placeOf(start), goals, options);
            QCOMPARE(path.status, best.first < 0 ? PathStatus::Ok : PathStatus::Partial);
            QCOMPARE(path.turns, best.second.first);
            QVERIFY(std::abs(path.left - std::max(0.0, perTurn - best.second.second)) < oracle::costSlack);
            checkMilestones(path);
        }
    }

    void theSearchHeadsForItsGoalInAStraightLine() {
        const Navigator unit = loaded(flatLevel(90, 90, Shape::Square4)).navigator();
        const FoundPath path = unit.findPath(Place{5, 5}, Place{85, 45}, {.smooth = false, .perTurn = 60});
        QVERIFY(path.turns == 20 && path.expanded < 500);
        for (const Waypoint& point : path.points)
            QVERIFY(std::abs(point.spot.x - 5 - 2 * (point.spot.y - 5)) <= 2);
        QCOMPARE(unit.findPath(Place{5, 5}, Place{85, 5}, {.within = 30, .perTurn = 60}).turns, 9);
    }

    void aLargeAgentHaltsOnlyAsItEnters() {
        Level level = flatLevel(9, 2, Shape::Square4);
        level.agents[0].mobility.size = 2;
        const Navigation navigation = loaded(level);
        PathOptions options{.conditions = QueryConditions(navigation), .perTurn = 100};
        options.conditions->setHalt(Place{3, 1});
        const FoundPath path = navigation.navigator().findPath(Place{0, 0}, Place{7, 0}, options);
        QVERIFY(path.turns == 2 && path.left == 50);
    }

    void theFirstMovePaysForTurningFromTheHeading() {
        for (const auto& [shape, ahead, sides] :
             {std::tuple(Shape::Square8, 0, 8), std::tuple(Shape::HexOddR, 0, 6), std::tuple(Shape::HexEvenQ, 30, 6)}) {
            Level level = flatLevel(5, 5, shape);
            level.agents[0].mobility.turnCost = 3;
            const Navigator truck = loaded(level).navigator();
            const Cell next = level.grid.neighbour({2, 2}, 0);
            const Place from{2, 2}, to{next.x, next.y};
            PathRequests requests({.threads = 0});
            for (int steps = -sides / 2; steps <= sides / 2; ++steps) {
                const double heading = ahead + 360.0 * steps / sides + 10 - 720,
                             cost = 10 + 12.0 * std::abs(steps) / sides;
                requests.findPath(1, truck, from, to, {.smooth = false, .heading = heading});
                requests.waitUntilIdle();
                const FoundPath path = requests.drain().at(0).path.value();
                QVERIFY(path.cost == cost && path.milestones.back().cost == cost);
                QCOMPARE(truck.findPath(from, to, {.perTurn = 50, .heading = heading}).cost, cost);
                QCOMPARE(answerTo(truck, RangeQuestion{.from = from, .maxCost = 30, .heading = heading})
                             .range->pathTo(to)
                             .cost,
                         cost);
            }
        }
    }

    void refusesWhatMakesNoSense() {
        const Navigator unit = loaded(flatLevel(3, 1)).navigator();
        for (const PathOptions& options :
             {PathOptions{.perTurn = 0}, PathOptions{.left = 5}, PathOptions{.perTurn = 5, .left = 6},
              PathOptions{.perTurn = qQNaN()}, PathOptions{.heading = qInf()}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, unit.findPath(Place{0, 0}, Place{2, 0}, options));
        QCOMPARE(unit.findPath(Place{0, 0}, Place{2, 0}, {.perTurn = qInf()}).turns, 1);
        QCOMPARE(unit.findPath(Place{0, 0}, Place{9, 0}, {.perTurn = 5}).status, PathStatus::GoalBlocked);
        QCOMPARE(unit.findPath(Place{0, 0}, Place{9, 0}, {.partial = true, .perTurn = 5}).turns, 2);
        QCOMPARE(unit.findPath(Place{9, 0}, Place{0, 0}, {.perTurn = 5}).status, PathStatus::StartBlocked);
    }
};

CAIRN_TEST(TurnsTest);

} // namespace cairn::test

#include "TurnsTest.moc"
