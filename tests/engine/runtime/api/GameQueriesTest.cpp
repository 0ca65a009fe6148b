#include "tests/engine/oracles/Exports.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/NavBytes.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <cairn/PathRequests.h>
#include <cairn/Queries.h>

namespace cairn::test {

class GameQueriesTest : public QObject {
    Q_OBJECT

    static Navigation loaded(const Level& level) { return navigationFrom(bytesOf(exportOf(level))); }
    /// Two rooms with a door between them at (2, 1).
    static Navigation rooms() {
        return loaded(levelFromRows({"2*0 0w 2*0", "2*0 0d 2*0", "2*0 0w 2*0"}, Shape::Square4));
    }
    static Spot spotOf(const std::optional<Waypoint>& point) { return point ? point->spot : Spot{-1, -1, -1}; }

    const Place west_{0, 1};
    const Place door_{2, 1};
    const Place east_{4, 1};

private slots:
    void aFieldLeadsAUnitOffItsOwnClosedSurface() {
        const Navigation navigation = rooms();
        const Navigator guard = navigation.navigator();
        QueryConditions units(navigation);
        units.setClosed(west_);
        const GoalField field(guard, std::array<Location, 2>{east_, Place{99, 0}}, {.conditions = units});
        QCOMPARE(field.costFrom(west_).value_or(-1), 40.0);
        QCOMPARE(spotOf(field.nextFrom(west_)), (Spot{1, 1, 0}));
        QCOMPARE(field.pathFrom(west_).size(), 5U);
        QVERIFY(!field.nextFrom(east_) && !field.costFrom(Place{2, 0}) && field.pathFrom(Place{-1, 0}).empty());

        units.setExtra(door_, 7);
        QCOMPARE(field.updated(guard, {.conditions = units}).costFrom(west_).value_or(-1), 47.0);
        QVERIFY(!field.updated(guard, {.closed = {"door"}}).costFrom(west_));
        QCOMPARE(field.updated(guard, std::array<Location, 1>{door_}, {}).costFrom(west_).value_or(-1), 20.0);
        QCOMPARE(field.costFrom(west_).value_or(-1), 40.0);
    }

    void badArgumentsAreRefused() {
        Level level = flatLevel(3, 3);
        level.agents.front().mobility.turnCost = 5;
        const Navigator tank = loaded(level).navigator();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, GoalField(tank, std::array<Location, 1>{west_}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, seenFrom(tank, west_, -1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, sight(tank, west_, door_, {.closed = {"ice"}}));
    }

    void unitsSeeEachOtherButNotThroughAThird() {
        const Navigation navigation = rooms();
        const Navigator guard = navigation.navigator();
        QueryConditions units(navigation);
        units.setClosed(west_);
        units.setClosed(east_);
        QVERIFY(sight(guard, west_, east_, {.conditions = units}).visible);
        units.setClosed(door_);
        QCOMPARE(sight(guard, west_, east_, {.conditions = units}).reason, "a closed surface at (2, 1) is in the way");
        QCOMPARE(sight(guard, west_, east_, {.closed = {"door"}}).reason, "closed door at (2, 1) is in the way");
        QCOMPARE(sight(guard, west_, Place{9, 9}).reason, "(9, 9) is off the map");
    }

    void linesAndConnectionsHonourDoorsAndHalts() {
        const Navigation navigation = rooms();
        QueryConditions zone(navigation);
        zone.setHalt(door_);
        for (const Navigator& guard : {navigation.navigator(), navigation.withSearchTables().navigator()}) {
            QVERIFY(canWalkStraight(guard, west_, east_) && !canWalkStraight(guard, Place{0, 0}, Place{4, 0}));
            QVERIFY(canWalkStraight(guard, west_, door_, {.conditions = zone}));
            QVERIFY(!canWalkStraight(guard, west_, east_, {.conditions = zone}));
            QVERIFY(connected(guard, west_, east_) && !connected(guard, west_, east_, {.closed = {"door"}}));
            QVERIFY(wouldCut(guard, west_, east_, std::array<Location, 1>{door_}));
            QVERIFY(!wouldCut(guard, west_, east_, std::array<Location, 1>{Place{1, 0}}));
        }
    }

    void theGroundNearbyAgreesWithTheModel_data() { addSeeds(12); }
    void theGroundNearbyAgreesWithTheModel() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed);
        const Navigator navigator = loaded(level).navigator("other");
        const oracle::Model model(level, level.agents.back(), layerMask('d'));
        const Situation shut{.closed = {"door"}};
        for (const Spot spot : model.spots()) {
            std::multiset<std::pair<Spot, MoveKind>> expected, found;
            for (const oracle::Model::Move& move : model.moves(spot))
                expected.emplace(move.to, move.kind);
            for (const Neighbour& neighbour : neighbours(navigator, placeOf(spot), shut))
                found.emplace(neighbour.to.spot, neighbour.to.arrival);
            QVERIFY(found == expected);
        }
        for (int round = 0; round < 40; ++round) {
            const Spot from{random.between(-5, 20), random.between(-5, 20), random.between(-3, 9)};
            const double range = random.between(0, 9);
            const auto across = [&](Spot spot) {
                return distance(oracle::centreOf(level.grid.shape, from.cell()),
                                oracle::centreOf(level.grid.shape, spot.cell()));
            };
            const auto away = [&](Spot spot) { return std::hypot(across(spot), (spot.z - from.z) / 2.0); };
            double least = 1e9;
            for (const Spot spot : model.spots())
                if (across(spot) < range + 1e-6) least = std::min(least, away(spot));
            const auto nearest = nearestStandingPlace(navigator, placeOf(from), range, shut);
            QVERIFY(std::abs((nearest ? away(nearest->spot) : 1e9) - least) < 1e-6);
        }
    }

    void fieldsAndViewsRunAsRequests() {
        const Navigator guard = rooms().navigator();
        const std::array<Location, 1> goals{east_};
        for (const unsigned threads : {0U, 2U}) {
            PathRequests requests({.threads = threads});
            requests.findField(1, guard, goals);
            requests.updateField(2, GoalField(guard, goals), guard, {.closed = {"door"}});
            requests.seenFrom(3, guard, west_, 9);
            requests.waitUntilIdle();
            std::vector<Answer> answers = requests.drain();
            QCOMPARE(answers.size(), 3U);
            std::ranges::sort(answers, {}, [](const Answer& answer) { return answer.ticket.owner; });
            const auto costOf = [&](const Answer& answer) {
                return answer.field ? answer.field->costFrom(west_).value_or(-1) : -2;
            };
            QCOMPARE(costOf(answers[0]), 40.0);
            QCOMPARE(costOf(answers[1]), -1.0);
            QVERIFY(answers[2].seen == seenFrom(guard, west_, 9));
        }
    }

    void aLargeFieldKeepsToTheBudget() {
        PathRequests requests({.threads = 0});
        requests.findField(1, loaded(flatLevel(64, 64)).navigator(), std::array<Location, 1>{west_});
        int calls = 1;
        while (requests.workFor({}))
            ++calls;
        QVERIFY(calls > 4 && requests.drain().at(0).field);
    }
};

CAIRN_TEST(GameQueriesTest);

} // namespace cairn::test

#include "GameQueriesTest.moc"
