#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/engine/runtime/crowd/CrowdScenes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class CrowdOrdersTest : public QObject {
    Q_OBJECT

    static double secondsToArrive(const Navigation& navigation, const Place& from, const Place& to) {
        WatchedCrowd watched(navigation);
        watched.send(from, to);
        while (watched.events.empty() || (watched.events.back().kind != UnitEventKind::Arrived && watched.now < 60))
            watched.step();
        return watched.now;
    }

    static LevelBuilder yard() { return levelOfPicture(std::vector(12, std::string(12, '.'))); }

private slots:
    void aTripTakesWhatItsGroundCosts() {
        const double plain = secondsToArrive(navigationOfRows({"10*0"}), {0, 0}, {9, 0});
        QVERIFY(plain >= 3 && plain < 3.4);
        // Each of the two cells of mud takes three times more.
        QVERIFY(std::abs(secondsToArrive(navigationOfRows({"4*0 2*0m 4*0"}), {0, 0}, {9, 0}) - plain - 2) < 0.25);
    }

    void startsAndTurnsSmoothly() {
        WatchedCrowd watched(levelOfPicture({"......", "#####.", "......"}).bake());
        const UnitId unit = watched.send({0, 0}, {0, 2});
        for (UnitPose before = watched.crowd.pose(unit); watched.count(UnitEventKind::Arrived) == 0;) {
            watched.step();
            const UnitPose now = watched.crowd.pose(unit);
            QVERIFY(std::hypot(now.velocity.x, now.velocity.y) < std::hypot(before.velocity.x, before.velocity.y) + 1);
            QVERIFY(now.facing.x * before.facing.x + now.facing.y * before.facing.y > 0.94);
            before = now;
        }
        QCOMPARE(watched.fault, "");
    }

    void aLoneUnitArrivesWhereverThereIsAPath() {
        for (int seed = 0; seed < 60; ++seed) {
            const Navigation navigation = LevelBuilder::fromText(levelText(randomLevelOfEitherKind(seed))).bake();
            const Navigator agent = navigation.navigator();
            Random random(seed);
            for (int trip = 0; trip < 6; ++trip) {
                const auto anywhere = [&] {
                    return Place{random.between(0, navigation.width() - 1), random.between(0, navigation.height() - 1)};
                };
                const Place from = anywhere(), to = anywhere();
                const FoundPath path = agent.findPath(from, to);
                if (path.status != PathStatus::Ok && path.status != PathStatus::Unreachable) continue;
                WatchedCrowd watched(navigation, {.onePerCell = trip == 0});
                const UnitId unit = watched.send(from, to);
                const std::string where = "seed " + std::to_string(seed) + ", trip " + std::to_string(trip) + " ";
                QVERIFY2(watched.settles(20 + path.cost) && watched.fault.empty(), (where + watched.fault).c_str());
                QVERIFY2(watched.count(path.hasPath() ? UnitEventKind::Arrived : UnitEventKind::Blocked, unit) == 1,
                         where.c_str());
            }
        }
    }

    void aGameCanPlayAJumpItself() {
        WatchedCrowd watched(navigationOfRows({"0 0 2 2"}));
        const UnitId unit = watched.send({0, 0}, {3, 0});
        watched.crowd.playMoves(unit);
        watched.run(3);
        QCOMPARE(watched.events.size(), 1U);
        QVERIFY(watched.events[0].kind == UnitEventKind::MoveBegan && watched.events[0].move == MoveKind::Jump);
        QCOMPARE(watched.crowd.pose(unit).state, UnitState::Moving);
        QVERIFY(watched.at(unit).x < 1.3);
        watched.crowd.finishMove(unit);
        QCOMPARE(watched.crowd.position(unit), watched.events[0].position);
        watched.excuseJumps();
        QVERIFY(watched.settles(3));
        QCOMPARE(watched.count(UnitEventKind::MoveEnded) + watched.count(UnitEventKind::Arrived), 2U);
    }

    void followsARouteWaitsAtItsStopAndPassesOthers() {
        LevelBuilder level = yard();
        level.setRoute("round", {{1, 1}, {10, 1}, {10, 10}});
        level.setStop("round", 1, {.wait = 2});
        const Navigation navigation = level.bake();
        WatchedCrowd watched(navigation);
        const UnitId guard = watched.add(Place{1, 4});
        watched.crowd.holdGround(watched.add(Place{5, 1}));
        watched.crowd.follow(guard, navigation.route("round"));
        double waited = 0;
        while (watched.count(UnitEventKind::Arrived) == 0 && watched.now < 30) {
            watched.step();
            waited += watched.crowd.pose(guard).state == UnitState::AtStop ? WatchedCrowd::tick : 0;
            const Point at = watched.at(guard);
            QVERIFY(at.x < 2 || at.y < 2.5 || at.x > 9.5);
        }
        QVERIFY(std::abs(waited - 2) < 0.1 && watched.distanceTo(guard, {10, 10}) < 0.01);
        QCOMPARE(watched.count(UnitEventKind::AtStop), 1U);

        watched.crowd.follow(guard, navigation.route("round"), true);
        watched.run(40);
        QVERIFY(watched.count(UnitEventKind::AtStop) >= 5);
        QCOMPARE(watched.count(UnitEventKind::Arrived), 1U);
        QCOMPARE(watched.fault, "");
    }

    void followsABrokenLineAsFarAsItGoes() {
        WatchedCrowd watched(levelOfPicture({"....#...", "....#..."}).bake());
        const UnitId unit = watched.add(Place{0, 0});
        const std::vector<Location> line{Place{0, 0}, Place{3, 1}, Place{7, 1}};
        QCOMPARE(watched.crowd.follow(unit, line).status, RouteStatus::Broken);
        QVERIFY(watched.settles(5));
        QCOMPARE(watched.count(UnitEventKind::Blocked), 1U);
        QVERIFY(watched.distanceTo(unit, {3, 1}) < 0.01);
    }

    void aChaserCatchesUpEachTimeAndStopsWhenItsQuarryIsGone() {
        WatchedCrowd watched(yard().bake());
        const UnitId cat = watched.add(Place{0, 0}), mouse = watched.send({9, 0}, {9, 9});
        watched.crowd.chase(cat, mouse);
        watched.run(8);
        QVERIFY(distance(watched.at(cat), watched.at(mouse)) < 1.3);
        const std::size_t catches = watched.count(UnitEventKind::Arrived, cat);
        watched.crowd.place(mouse, Place{0, 11});
        watched.excuseJumps();
        watched.run(6);
        QCOMPARE(watched.count(UnitEventKind::Arrived, cat), catches + 1);
        watched.crowd.remove(mouse);
        QVERIFY(watched.settles(3));
        QCOMPARE(watched.count(UnitEventKind::Blocked, cat), 1U);
        QCOMPARE(watched.fault, "");
    }

    void aPlayerSlidesAlongWallsAndOthersMakeRoom() {
        WatchedCrowd watched(yard().bake());
        const UnitId player = watched.add(Place{0, 1}), idle = watched.add(Place{6, 0});
        watched.crowd.setVelocity(player, {30, -30, 0});
        watched.run(9);
        QVERIFY(distance(watched.at(player), {11.125, -0.125}) < 0.02);
        watched.crowd.stop(player);
        QVERIFY(watched.settles(5));
        QVERIFY(watched.distanceTo(idle, {6, 0}) < 0.1);
        QCOMPARE(watched.fault, "");
    }

    void anOrderMayBeRepeatedEveryFrame() {
        WatchedCrowd watched(yard().bake());
        const UnitId unit = watched.add(Place{0, 0});
        watched.crowd.setSpeed(unit, 1.5);
        for (; watched.events.empty() && watched.now < 20; watched.step())
            watched.crowd.moveTo(unit, Place{9, 0});
        QVERIFY(watched.now >= 6 && watched.now < 6.6);
    }

    void isAddedClearOfWallsAndOthers() {
        WatchedCrowd watched(levelOfPicture({"...", ".#.", "..."}).bake());
        for (int unit = 0; unit < 6; ++unit)
            watched.add(Place{1, 1});
        watched.step();
        QCOMPARE(watched.fault, "");
        const auto fill = [&] {
            while (watched.crowd.size() < 100)
                watched.crowd.add({}, Place{0, 0});
        };
        QVERIFY_THROWS_EXCEPTION(std::length_error, fill());
    }

    void refusesNonsenseAndOutlastsAnyStep() {
        WatchedCrowd watched(yard().bake());
        Crowd& crowd = watched.crowd;
        const UnitId unit = watched.send({0, 0}, {11, 0}), gone = crowd.add({}, Place{5, 5});
        crowd.remove(gone);
        const std::string before = crowd.save();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.add("dragon", Place{1, 1}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.moveTo(unit, WorldPoint{NAN, 0, 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.setVelocity(unit, {INFINITY, 0, 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.stop(gone));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.chase(unit, unit));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.setSpeed(unit, 0));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.setKeys(unit, {"gate"}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.step(NAN));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, crowd.step(-1));
        crowd.step(0);
        QCOMPARE(crowd.save(), before);
        crowd.step(INFINITY);
        QVERIFY(watched.at(unit).x > 2 && watched.at(unit).x <= 3);
        crowd.moveTo(unit, WorldPoint{1e300, 0, 0});
        QVERIFY(watched.settles(10));
        QCOMPARE(crowd.pose(unit).state, UnitState::Blocked);
    }
};

CAIRN_TEST(CrowdOrdersTest);

} // namespace cairn::test

#include "CrowdOrdersTest.moc"
