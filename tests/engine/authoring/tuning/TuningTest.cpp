#include "engine/authoring/timing/Timeline.h"
#include "engine/authoring/tuning/Comparison.h"
#include "engine/authoring/tuning/Narrows.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class TuningTest : public QObject {
    Q_OBJECT

    static Level yard(int gate) {
        std::vector<std::string> rows(10, "8*0 0w 8*0");
        rows[gate] = "17*0";
        Level level = levelFromRows(rows);
        level.markers = {{"near", "spawn", {4, 1}}, {"far", "spawn", {0, 4}}, {"exit", "goal", {15, 1}}};
        return level;
    }

private slots:
    void aPatrolIsWhereItsSpeedAndStopsPutIt() {
        Level level = levelFromRows({"9*0"});
        level.agents[0].mobility.speed = 2;
        level.routes = {{"beat", level.agents[0].name, {{{0, 0}, {4, 0}, {8, 0}}}}};
        level.routes[0].line.stops = {{.point = 1, .wait = 3}};
        const BakedLevel baked = bakeAll(shared(level));
        const Timeline timeline(*baked.graphs[0], *checkLevel(baked).routes[0]);
        QCOMPARE(timingText(timeline), "8 long, 7 s");
        const auto gone = [&](double seconds) { return timeline.at(seconds).point.x - timeline.at(0).point.x; };
        QCOMPARE(gone(1), 2.0);
        QCOMPARE(gone(4), 4.0);
        QCOMPARE(gone(6), 6.0);
        QCOMPARE(gone(8), 6.0); // on its way back
    }

    /// In a corridor the way is plain: out to each key that the next door needs, and back.
    void aTripFetchesItsKeysInTheBestOrder_data() { addSeeds(12); }
    void aTripFetchesItsKeysInTheBestOrder() {
        QFETCH(int, seed);
        Level level = levelFromRows({"14*0 0d 2*0 0b 2*0"});
        level.blur = {};
        level.agents[0].mobility.speed = 1;
        const int first = seed, second = (5 * seed + 3) % 14;
        level.markers = {{"start", "spawn", {12, 0}},
                         {"exit", "goal", {19, 0}},
                         {"a", "key", {first, 0}},
                         {"b", "key", {second, 0}}};
        level.markers[2].opens = "door";
        level.markers[3].opens = "bridge";
        const std::vector<Trip> trips = findTrips(bakeAll(shared(level)), 0);
        QCOMPARE(trips.size(), 1U);
        QCOMPARE(trips[0].keys.size(), 2U);
        QCOMPARE(trips[0].seconds.value_or(0), 7.0 + 2 * (12 - std::min({first, second, 12})));
    }

    void spawnsAreComparedAndTheOnlyGateIsRankedFirst() {
        const BakedLevel baked = bakeAll(shared(yard(1)));
        const std::vector<Trip> trips = findTrips(baked, 0);
        QCOMPARE(trips[0].behind, 0.0);
        QCOMPARE(trips[1].behind, trips[1].seconds.value_or(0) - trips[0].seconds.value_or(0));
        QVERIFY(trips[1].behind > 0);
        const std::vector<Narrow> narrows = findNarrows(baked, trips);
        QCOMPARE(narrows.at(0).middle().cell(), Cell(8, 1));
        QCOMPARE(narrows[0].cutOff, 2U);
    }

    void aMovedGateIsNamedByWhatItSlows() {
        const std::vector<LevelChange> changes = diffLevels(yard(1), yard(8));
        QVERIFY(std::ranges::any_of(changes, [](const LevelChange& change) {
            return change.kind == "slower" && change.message.starts_with("the trip from \"near\" to \"exit\" takes");
        }));
        QVERIFY(diffLevels(yard(1), yard(1)).empty());
    }

    void aCrowdMustPassInTime() {
        Level level = yard(1);
        level.checks = {{"rush", level.agents[0].name, {3, 5}, {13, 5}}};
        level.checks[0].maxSeconds = 6;
        const LevelReport alone = checkLevel(bakeAll(shared(level)));
        QVERIFY(alone.checks[0].passed && alone.checks[0].seconds > 3);
        level.checks[0].units = 30;
        const LevelReport crowd = checkLevel(bakeAll(shared(level)), {}, alone);
        QVERIFY(!crowd.checks[0].passed && crowd.checks[0].seconds > 6);
        QVERIFY(crowd.checks[0].reason.starts_with("30 units take"));
    }

    void aKeyThatOpensNothingIsAWarning() {
        Level level = flatLevel(4, 4);
        level.markers = {{"start", "spawn", {0, 0}}, {"brass", "key", {1, 1}}};
        for (const char* opens : {"", "door"}) {
            level.markers[1].opens = opens;
            QCOMPARE(checkLevel(bakeAll(shared(level))).problems.at(0).kind, "idle-key");
        }
        level.columns.set({3, 3}, Column{groundSpan(0, layerMask('d'))});
        QVERIFY(checkLevel(bakeAll(shared(level))).passes(true));
    }
};

CAIRN_TEST(TuningTest);

} // namespace cairn::test

#include "TuningTest.moc"
