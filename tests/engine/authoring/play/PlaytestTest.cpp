#include "engine/authoring/play/Playtest.h"

#include "engine/authoring/bake/Bake.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    static PlayInput inputOf(const Level& level, const std::optional<Place>& target = {}, LayerMask closed = 0) {
        BakedLevel baked{std::make_shared<const Level>(level), {}};
        for (const Agent& agent : level.agents)
            baked.graphs.push_back(bake(level, agent));
        return {baked, target, closed};
    }

    static void play(
        Playtest& playtest, int seconds, const std::function<void()>& afterEachStep = [] {}) {
        for (int step = 0; step < 20 * seconds; ++step) {
            playtest.advance(0.05);
            afterEachStep();
        }
    }

    static Route routeOf(const std::string& name, DrawnLine line) {
        Route route;
        route.name = name;
        route.line = std::move(line);
        return route;
    }

private slots:
    void aRunDependsOnItsSeedAlone() {
        const auto run = [](std::uint32_t seed, unsigned threads) {
            Playtest playtest(inputOf(randomLevel(3), Place{8, 7}), seed, threads);
            playtest.spawn(40, {});
            play(playtest, 5);
            std::vector<Point> positions;
            for (const Actor& actor : playtest.actors())
                positions.push_back(actor.position);
            return positions;
        };
        QVERIFY(run(1, 0) == run(1, 3));
        QVERIFY(run(1, 0) != run(2, 0));
    }

    void seekersGoFromSpawnsToGoalsOnlyThroughOpenDoors() {
        Level level = levelFromRows({"6*0 0d 3*0", "6*0 0d 3*0"});
        level.markers = {{"start", "spawn", {0, 0}}, {"exit", "goal", {9, 1}}};
        Playtest playtest(inputOf(level, {}, layerMask('d')));
        playtest.spawn(6, Purpose::Seek);
        play(playtest, 8);
        QCOMPARE(playtest.counts().blocked, 6U);
        QCOMPARE(playtest.traffic().at({6, 0}) + playtest.traffic().at({6, 1}), 0U);
        playtest.setLevel(inputOf(level));
        play(playtest, 8);
        QCOMPARE(playtest.counts().arrived, 6U);
        QVERIFY(playtest.counts().lastArrival > 8);
    }

    void seekersFetchTheKeyBeforeTheOneBeyondADrop() {
        Level level = levelFromRows({"7*3 0 0 0d 0 0g 0"});
        level.markers = {
            {"start", "spawn", {5, 0}}, {"exit", "goal", {12, 0}}, {"far", "key", {0, 0}}, {"near", "key", {8, 0}}};
        level.markers[2].opens = "door";
        level.markers[3].opens = "grass";
        Playtest playtest(inputOf(level));
        playtest.spawn(1, Purpose::Seek);
        play(playtest, 15);
        QCOMPARE(playtest.traffic().at({0, 0}), 1U);
        QCOMPARE(playtest.actors()[0].keys.size(), 2U);
        QCOMPARE(playtest.counts().arrived, 1U);
    }

    void everyoneKeepsAFootingThroughEdits() {
        for (int seed = 0; seed < 12; ++seed) {
            Playtest playtest(inputOf(randomLevelOfEitherKind(seed), Place{8, 7}));
            playtest.spawn(30, {});
            for (int edit = 1; edit <= 3; ++edit) {
                int adrift = 0;
                play(playtest, 2, [&] {
                    for (const Actor& actor : playtest.actors())
                        adrift += actor.state != UnitState::Moving && !playtest.level().grid().contains(actor.cell);
                });
                QCOMPARE(adrift, 0);
                playtest.setLevel(inputOf(randomLevelOfEitherKind(seed + 6 * edit, 16 - edit / 3), Place{8, 7}));
                QCOMPARE(playtest.actors().size(), playtest.crowd().size());
            }
        }
    }

    void patrolsStartOnTheirRoutesAndWaitAtStops() {
        Level level = flatLevel(12, 12);
        level.routes = {routeOf("yard", {.points = {{9, 9}, {9, 3}, {3, 3}}, .loop = true, .stops = {{1, 2.5, 90}}}),
                        routeOf("wall", {{{0, 11}, {4, 11}}})};
        Playtest playtest(inputOf(level));
        playtest.spawn(2, Purpose::Patrol);
        const Actor& guard = playtest.actors()[0];
        QCOMPARE(guard.cell, (Cell{9, 9}));
        QCOMPARE(playtest.actors()[1].cell, (Cell{0, 11}));
        int waited = 0;
        Point facing;
        play(playtest, 7, [&] {
            if (guard.state != UnitState::AtStop) return;
            ++waited;
            facing = guard.facing;
        });
        QVERIFY(waited >= 49 && waited <= 52);
        QVERIFY(distance(facing, {0, 1}) < 1e-6);
        QVERIFY(playtest.traffic().at({6, 3}) > 0 && playtest.traffic().at({2, 11}) > 1);

        level.routes[1].line.points.back() = {0, 5};
        playtest.setLevel(inputOf(level));
        play(playtest, 7);
        QVERIFY(playtest.traffic().at({0, 5}) > 0);
    }

    void eachTypeWalksItsOwnGraphAndOutlivesItsAgent() {
        Level level = levelFromRows({"3*0 0w 3*0", "3*0 0w 3*0"});
        level.agents.push_back({"otter"});
        level.agents[1].layers["water"] = 0;
        Playtest playtest(inputOf(level, Place{6, 0}));
        playtest.spawn(4, Purpose::Seek, Place{0, 0});
        std::swap(level.agents[0], level.agents[1]);
        playtest.setLevel(inputOf(level, Place{6, 0}));
        play(playtest, 10);
        for (const Actor& actor : playtest.actors())
            QCOMPARE(actor.cell.x > 3, level.agents[actor.type].name == "otter");
        level.agents.pop_back();
        playtest.setLevel(inputOf(level, Place{6, 0}));
        play(playtest, 10);
        QCOMPARE(playtest.counts().arrived, 4U);
    }

    void aChaserCatchesUp() {
        Playtest playtest(inputOf(flatLevel(40, 40)));
        playtest.spawn(1, Purpose::Wander, Place{35, 35});
        playtest.spawn(1, Purpose::Chase, Place{0, 0});
        double nearest = 100;
        play(playtest, 40, [&] {
            nearest = std::min(nearest, distance(playtest.actors()[0].position, playtest.actors()[1].position));
        });
        QVERIFY(nearest < 1);
    }

    void unitsQueueBeforeADoorAndNotBehindIt() {
        Level level = levelFromRows({"6*0 _ 8*0", "6*0 _ 8*0", "15*0", "6*0 _ 8*0", "6*0 _ 8*0"});
        level.agents[0].mobility.bodyRadius = 0.375;
        Playtest playtest(inputOf(level, Place{13, 2}));
        playtest.spawn(20, Purpose::Seek, Place{1, 2});
        play(playtest, 4);
        const auto worst = *std::ranges::max_element(playtest.queues().waits(), {},
                                                     [](const auto& cell) { return cell.second.seconds; });
        QVERIFY(worst.first.first >= 3 && worst.first.first <= 6);
        play(playtest, 60);
        QCOMPARE(playtest.counts().arrived, 20U);
        QVERIFY(playtest.traffic().at({6, 2}) >= 20);
        QVERIFY(playtest.queues().waits().empty());
    }

    void spawnsNoMoreThanFit() {
        Playtest small(inputOf(flatLevel(2, 2)));
        const std::size_t added = small.spawn(100, {});
        QVERIFY(added >= 4 && added <= 20);
        Playtest large(inputOf(flatLevel(128, 128)));
        QCOMPARE(large.spawn(mostActors + 1, Purpose::Wander), mostActors);
    }
};

CAIRN_TEST(PlaytestTest);

} // namespace cairn::test

#include "PlaytestTest.moc"
