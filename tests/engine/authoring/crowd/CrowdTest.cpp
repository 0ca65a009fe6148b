#include "engine/authoring/crowd/Crowd.h"

#include "engine/authoring/bake/Bake.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <map>
#include <set>

namespace cairn::test {

class CrowdTest : public QObject {
    Q_OBJECT

    static NavGraphPtr graphOf(const Level& level) { return bake(level, level.agents[0]); }

    static void play(
        Crowd& crowd, int steps, const std::function<void()>& afterEach = [] {}) {
        for (; steps > 0; --steps) {
            crowd.advance(0.05);
            crowd.waitForAnswers();
            afterEach();
        }
    }

private slots:
    void aRunDependsOnItsSeedAlone() {
        const auto run = [](std::uint32_t seed, unsigned threads) {
            Crowd crowd({graphOf(randomLevel(3)), {}, Place{8, 7}}, seed, threads);
            crowd.spawn(40, {});
            play(crowd, 100);
            std::vector<Point> positions;
            for (const Walker& walker : crowd.walkers())
                positions.push_back(walker.position);
            return positions;
        };
        QVERIFY(run(1, 1) == run(1, 3));
        QVERIFY(run(1, 1) != run(2, 1));
    }

    void leapsGapsAndStaysBehindABarrierThatCloses() {
        Level level = levelFromRows({"0 0 _ _ 4*0"});
        level.agents[0].mobility.leap = 2;
        level.columns.set({5, 0}, {Span(bedrock, 0, 0, Barriers().with({0, 'd'}))});
        CrowdWorld world{graphOf(level), {}, Place{7, 0}};
        Crowd crowd(world);
        crowd.spawn(1, Purpose::Seek, Place{0, 0});
        const Walker& walker = crowd.walkers().front();
        for (int step = 0; step < 200 && walker.position.x <= 5.5; ++step) {
            play(crowd, 1);
            QCOMPARE(walker.lift > 0, walker.position.x > 1 && walker.position.x < 4);
        }
        QVERIFY(walker.position.x > 5.5 && walker.position.x < 6);
        world.closed = layerMask('d');
        crowd.setWorld(world);
        play(crowd, 100, [&] { QVERIFY(walker.position.x < 5.5); });
    }

    void goesFromSpawnsToGoalsOnlyThroughOpenDoors() {
        CrowdWorld world{graphOf(levelFromRows({"6*0 0d 3*0", "6*0 0d 3*0"}))};
        world.closed = layerMask('d');
        world.spawns = {{0, 0}};
        world.goals = {{9, 1}};
        Crowd crowd(world);
        crowd.spawn(12, {});
        int farthest = 0;
        const auto watch = [&] {
            for (const Walker& walker : crowd.walkers())
                farthest = std::max(farthest, walker.spot.x);
        };
        play(crowd, 100, watch);
        QVERIFY(farthest < 6);
        world.closed = 0;
        crowd.setWorld(world);
        play(crowd, 100, watch);
        QCOMPARE(farthest, 9);
    }

    void everyoneKeepsAFootingThroughEdits() {
        for (int seed = 0; seed < 12; ++seed) {
            Crowd crowd({graphOf(randomLevelOfEitherKind(seed)), {}, Place{8, 7}});
            crowd.spawn(30, {});
            for (int edit = 1; edit <= 3; ++edit) {
                const NavGraphPtr graph = crowd.world().graph;
                int adrift = 0;
                play(crowd, 40, [&] {
                    for (const Walker& walker : crowd.walkers()) {
                        const NodeId node = graph->nodeAt(placeOf(walker.spot));
                        adrift += graph->nodeCount() > 0 && (node == noNode || graph->spot(node) != walker.spot);
                    }
                });
                QCOMPARE(adrift, 0);
                crowd.setWorld({graphOf(randomLevelOfEitherKind(seed + 6 * edit, 16 - edit / 3)), {}, Place{8, 7}});
            }
        }
    }

    void aSeekerJumpsThereAndDropsBack() {
        Crowd crowd({graphOf(levelFromRows({"0 0 2 2"})), {}, Place{3, 0}});
        crowd.spawn(1, Purpose::Seek, Place{0, 0});
        std::set<MoveKind> leaps;
        play(crowd, 100, [&] {
            if (const Walker& walker = crowd.walkers()[0]; walker.lift > 0)
                leaps.insert(walker.path->moves[walker.segment]);
        });
        QVERIFY(leaps == std::set({MoveKind::Jump, MoveKind::Drop}));
        QVERIFY(crowd.traffic().at({3, 0}) > 0 && crowd.traffic().at({0, 0}) > 0);
    }

    void aPatrolVisitsEveryPointOfItsRoute() {
        DrawnLine route;
        route.points = {{0, 0}, {7, 0}, {7, 7}};
        Crowd crowd({graphOf(flatLevel(8, 8)), {route}});
        crowd.spawn(1, Purpose::Patrol, Place{0, 0});
        play(crowd, 100);
        crowd.clearTraffic();
        play(crowd, 300);
        for (const Place& point : route.points)
            QVERIFY(crowd.traffic().at(point.cell()) > 0);
        QCOMPARE(crowd.traffic().at({3, 3}), 0U);
    }

    void aPatrolStartsOnItsRouteAndWaitsAtItsStop() {
        const DrawnLine route{.points = {{9, 9}, {9, 3}, {3, 3}}, .loop = true, .stops = {{1, 2.5, 90}}};
        CrowdWorld world{graphOf(flatLevel(12, 12)), {route, DrawnLine{{{0, 11}, {4, 11}}}}};
        world.spawns = {{0, 0}};
        Crowd crowd(world);
        crowd.spawn(2, Purpose::Patrol);
        const Walker& walker = crowd.walkers()[0];
        QCOMPARE(walker.spot.cell(), (Cell{9, 9}));
        QCOMPARE(crowd.walkers()[1].spot.cell(), (Cell{0, 11}));
        int waited = 0;
        play(crowd, 120, [&] {
            QVERIFY(!walker.facing || (walker.facing == 90.0 && walker.position == Point{9, 3}));
            waited += walker.facing ? 1 : 0;
        });
        QVERIFY(waited >= 50 && waited <= 53);
        QVERIFY(crowd.traffic().at({6, 3}) > 0);
    }

    void eachTypeWalksItsOwnGraph() {
        Level level = levelFromRows({"3*0 0w 3*0"});
        level.agents.push_back({"otter"});
        level.agents[1].layers["water"] = 0;
        CrowdWorld dry{graphOf(level)};
        dry.spawns = {{0, 0}};
        dry.goals = {{6, 0}};
        CrowdWorld wet = dry;
        wet.graph = bake(level, level.agents[1]);
        Crowd crowd(dry);
        crowd.setWorlds({dry, wet});
        crowd.spawn(4, Purpose::Seek, Place{0, 0});
        crowd.setWorlds({wet, dry});
        std::map<std::string, int> farthest;
        play(crowd, 100, [&] {
            for (const Walker& walker : crowd.walkers()) {
                int& x = farthest[crowd.worlds()[walker.type].graph->agent()];
                x = std::max(x, walker.spot.x);
            }
        });
        QVERIFY(farthest.at("agent") < 3);
        QCOMPARE(farthest.at("otter"), 6);
        crowd.setWorld(dry);
        QCOMPARE(std::ranges::count(crowd.walkers(), 0U, &Walker::type), 4);
    }

    void aChaserCatchesUp() {
        Crowd crowd({graphOf(flatLevel(60, 60))});
        crowd.spawn(1, Purpose::Wander, Place{55, 55});
        crowd.spawn(1, Purpose::Chase, Place{0, 0});
        double nearest = 100;
        play(crowd, 600,
             [&] { nearest = std::min(nearest, distance(crowd.walkers()[0].position, crowd.walkers()[1].position)); });
        QVERIFY(nearest < 1.5);
    }

    void aNewWallIsNeverCrossed() {
        Crowd crowd({graphOf(levelFromRows({"9*0"})), {}, Place{8, 0}});
        crowd.spawn(1, Purpose::Seek, Place{0, 0});
        play(crowd, 2);
        QCOMPARE(crowd.walkers()[0].state, WalkerState::Walking);
        crowd.setWorld({graphOf(levelFromRows({"0 9 7*0"})), {}, Place{8, 0}});
        play(crowd, 20);
        QCOMPARE(crowd.traffic().highest(), 0U);
        QCOMPARE(crowd.counts().stuck, 1U);
    }

    void aDoorIsTheBusiestCell() {
        Crowd crowd(
            {graphOf(levelFromRows({"4*0 _ 4*0", "4*0 _ 4*0", "9*0", "4*0 _ 4*0", "4*0 _ 4*0"})), {}, Place{8, 0}});
        crowd.spawn(20, Purpose::Seek, Place{0, 2});
        play(crowd, 400);
        QVERIFY(crowd.traffic().at({4, 2}) > 40);
        QVERIFY(crowd.traffic().at({4, 2}) + 20 >= crowd.traffic().highest());
    }

    void seekersDoNotHoldUpAWanderer() {
        Crowd crowd({graphOf(flatLevel(32, 32)), {}, Place{0, 0}});
        crowd.spawn(2000, Purpose::Seek);
        crowd.spawn(1, Purpose::Wander);
        crowd.advance(0.05);
        QCOMPARE(crowd.walkers().back().state, WalkerState::Waiting);
    }

    void manySeekersShareOneFieldThatFollowsEdits() {
        Level level = flatLevel(40, 8);
        Crowd crowd({graphOf(level), {}, Place{39, 0}});
        crowd.spawn(Crowd::seekersForAField - 1, Purpose::Seek, Place{0, 0});
        play(crowd, 2);
        QCOMPARE(crowd.counts().fields.paths, 0U);
        crowd.spawn(9, Purpose::Seek, Place{0, 0});
        play(crowd, 2);
        QCOMPARE(crowd.counts().fields.paths, 9U);

        for (int y = 0; y < 7; ++y)
            level.columns.set({20, y}, {});
        const NavGraphPtr walled = graphOf(level);
        crowd.setWorld({walled, {}, Place{39, 0}});
        play(crowd, 14);
        QCOMPARE(crowd.counts().fields.paths, 9 + crowd.walkers().size());
        QCOMPARE(crowd.counts().fields.built, 1U);
        QCOMPARE(crowd.counts().fields.repaired, 1U);
        for (const Walker& walker : crowd.walkers()) {
            const Cost cheapest = findPath(*walled, {placeOf(walker.path->points.front()), {39, 0}}).path.cost;
            QVERIFY(walker.path->cost <= cheapest + 100 && walker.path->points.back() == (Spot{39, 0, 0}));
        }
        play(crowd, 260);
        QVERIFY(crowd.traffic().at({39, 0}) >= crowd.walkers().size());
    }

    void aRunWithFieldsDependsOnItsSeedAlone() {
        const auto run = [](unsigned threads) {
            CrowdWorld world{graphOf(flatLevel(12, 12))};
            world.goals = {{0, 0}, {11, 5}};
            Crowd crowd(world, 1, threads);
            crowd.spawn(2 * Crowd::seekersForAField, Purpose::Seek);
            play(crowd, 100);
            std::vector<Point> positions;
            for (const Walker& walker : crowd.walkers())
                positions.push_back(walker.position);
            return std::pair(positions, crowd.counts().fields.built);
        };
        QVERIFY(run(1) == run(3));
        QCOMPARE(run(1).second, 2U);
    }

    void aFullCrowdPlansAFewAtATime() {
        Crowd crowd({graphOf(flatLevel(32, 32))});
        QCOMPARE(crowd.spawn(largestCrowd + 1, Purpose::Wander), largestCrowd);
        crowd.advance(0.05);
        QCOMPARE(std::ranges::count(crowd.walkers(), WalkerState::Waiting, &Walker::state), Crowd::mostTickets);
        QCOMPARE(crowd.counts().queued, largestCrowd);
    }
};

CAIRN_TEST(CrowdTest);

} // namespace cairn::test

#include "CrowdTest.moc"
