#include "engine/runtime/support/ReadFile.h"
#include "tests/engine/runtime/crowd/CrowdScenes.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class CrowdChangesTest : public QObject {
    Q_OBJECT

    /// One order at random, as a game might give it.
    static void meddle(Crowd& crowd, Random& random, const CrowdScene& scene) {
        const auto anyUnit = [&] { return crowd.poses()[random.between(0, static_cast<int>(crowd.size()) - 1)].id; };
        const UnitId unit = anyUnit(), other = anyUnit();
        const Place place = scene.trips[random.between(0, static_cast<int>(scene.trips.size()) - 1)].second;
        switch (random.between(0, 8)) {
        case 0: crowd.stop(unit); break;
        case 1: crowd.holdGround(unit, random.chance(50)); break;
        case 2: crowd.setVelocity(unit, {random.between(-3, 3) * 1.0, random.between(-3, 3) * 1.0, 0}); break;
        case 3: unit == other ? crowd.place(unit, place) : crowd.chase(unit, other); break;
        case 4:
            crowd.follow(unit, std::vector<Location>{crowd.position(unit), place}, {.loop = true, .tolerance = 50});
            break;
        case 5:
            crowd.remove(unit);
            crowd.add({}, place);
            break;
        default: crowd.moveTo(unit, place);
        }
    }

    static Crowd crowdOf(const Navigation& navigation, const CrowdScene& scene, const CrowdOptions& options) {
        Crowd crowd(navigation, options);
        for (const auto& [from, to] : scene.trips)
            crowd.moveTo(crowd.add({}, from), to);
        return crowd;
    }

private slots:
    void aUnitThatIsPutBeforeADeckFindsItsFloor() {
        LevelBuilder level(Shape::Square8, 40, 1);
        level.setAgent("agent", {.mobility = {.height = 4, .step = 3}});
        for (int x = 1; x < level.width(); ++x)
            level.setColumn({x, 0}, {{.top = 1}, {.bottom = 2, .top = 3}});
        Crowd crowd(level.bake());
        const UnitId unit = crowd.add({}, WorldPoint{0.4, 0, 0});
        crowd.moveTo(unit, Place{39, 0});
        for (int second = 0; second < 15; ++second)
            crowd.step(1);
        QCOMPARE(crowd.position(unit), (WorldPoint{39, 0, 1.5}));
    }

    void aRestingUnitOutlivesAResizeThatTakesItsGround() {
        Crowd crowd(levelOfPicture({"........"}).bake());
        const UnitId unit = crowd.add({}, Place{5, 0});
        crowd.moveTo(unit, Place{7, 0});
        for (int step = 0; step < 90; ++step)
            crowd.step(1.0 / 30);
        crowd.setLevel(levelOfPicture({"....."}).bake());
        crowd.step(1.0 / 30);
        QCOMPARE(crowd.size(), 1U);
        QVERIFY(crowd.position(unit).x < 4.5);
    }

    void onlyThoseWhoseWayIsTouchedPlanAgain() {
        LevelBuilder level = levelOfPicture(std::vector(9, std::string(30, '.')));
        WatchedCrowd watched(level.bake());
        const UnitId touched = watched.send({0, 1}, {29, 1}), spared = watched.send({0, 7}, {29, 7});
        watched.run(1);
        level.setColumn({15, 1}, {});
        watched.setLevel(level.bake());
        QVERIFY(watched.crowd.pathAhead(touched).empty() && !watched.crowd.pathAhead(spared).empty());
        QVERIFY(watched.settles(12));
        QCOMPARE(watched.count(UnitEventKind::Arrived), 2U);
        QCOMPARE(watched.fault, "");
    }

    void oneWhoseGroundIsGoneMovesToTheNearestOrIsRemoved() {
        LevelBuilder level = levelOfPicture({"..."});
        WatchedCrowd watched(level.bake());
        const UnitId unit = watched.add(Place{0, 0});
        level.setColumn({0, 0}, {});
        watched.setLevel(level.bake());
        QVERIFY(watched.distanceTo(unit, {1, 0}) < 0.2);
        for (const int x : {1, 2})
            level.setColumn({x, 0}, {});
        watched.setLevel(level.bake());
        watched.step();
        QVERIFY(!watched.crowd.contains(unit) && watched.count(UnitEventKind::Removed, unit) == 1);
    }

    void aDoorOpensOnlyToWhoHoldsItsKey() {
        WatchedCrowd watched(navigationOfRows({"4*0 0d 4*0", "4*0 0d 4*0"}));
        const UnitId warden = watched.send({0, 0}, {8, 0}), thief = watched.send({0, 1}, {8, 1});
        watched.run(0.3);
        watched.crowd.setSituation({{"door"}});
        watched.crowd.setKeys(warden, {"door"});
        QVERIFY(watched.settles(8));
        QVERIFY(watched.distanceTo(warden, {8, 0}) < 0.01 && watched.distanceTo(thief, {3, 1}) < 0.3);
        QCOMPARE(watched.count(UnitEventKind::Blocked, thief), 1U);
        watched.crowd.setSituation({});
        QVERIFY(watched.settles(8));
        QCOMPARE(watched.count(UnitEventKind::Arrived, thief), 1U);
    }

    void aStepMakesOnlySoManySearches() {
        Crowd crowd(levelOfPicture(std::vector(10, std::string(20, '.'))).bake(), {.searchesPerStep = 3});
        const auto planned = [&] {
            return std::ranges::count_if(crowd.poses(),
                                         [&](const UnitPose& pose) { return !crowd.pathAhead(pose.id).empty(); });
        };
        for (int row = 0; row < 10; ++row)
            crowd.moveTo(crowd.add({}, Place{0, row}), Place{19, row});
        crowd.step(0.01);
        QCOMPARE(planned(), 3);
        // Neighbours with one goal share a search.
        for (UnitId unit = 1; unit <= 10; ++unit)
            crowd.moveTo(unit, Place{18, 5});
        crowd.step(0.01);
        QCOMPARE(planned(), 10);
    }

    void aRestoredCrowdRunsInLockstepOnAnyThreads() {
        for (int seed = 0; seed < 12; ++seed) {
            const CrowdScene scene = randomScene(seed, 16);
            const Navigation navigation =
                levelOfPicture(scene.picture, 0.375, seed % 2 == 0 ? Shape::Square8 : Shape::HexOddR).bake();
            const CrowdOptions options{.onePerCell = seed % 4 == 1, .searchesPerStep = 4};
            Crowd steady = crowdOf(navigation, scene, options), restored = crowdOf(navigation, scene, options);
            Random one(seed), other(seed);
            for (int step = 0; step < 600; ++step) {
                if (step % 37 == 0) restored = Crowd::restore(navigation, restored.save(), step % 3);
                if (step % 11 == 0) {
                    meddle(steady, one, scene);
                    meddle(restored, other, scene);
                }
                QVERIFY2(std::ranges::equal(steady.step(0.03), restored.step(0.03)), std::to_string(seed).c_str());
            }
            QVERIFY2(steady.save() == restored.save(), std::to_string(seed).c_str());
        }
    }

    void keepsItsPromisesThroughEditsAndOrders() {
        for (int seed = 0; seed < 12; ++seed) {
            const CrowdScene scene = randomScene(seed, 12);
            LevelBuilder level = levelOfPicture(scene.picture);
            WatchedCrowd watched(level.bake(), {.onePerCell = seed % 4 == 1});
            for (const auto& [from, to] : scene.trips)
                watched.send(from, to);
            Random random(seed);
            for (int round = 0; round < 30; ++round) {
                meddle(watched.crowd, random, scene);
                const Cell cell{random.between(0, level.width() - 1), random.between(0, level.height() - 1)};
                level.setColumn(cell, random.chance(60) ? std::vector<SolidSpan>() : std::vector<SolidSpan>(1));
                watched.setLevel(level.bake());
                watched.run(0.5);
            }
            for (const UnitPose& pose : std::vector(watched.crowd.poses().begin(), watched.crowd.poses().end()))
                watched.crowd.stop(pose.id);
            QVERIFY2(watched.settles(100) && watched.fault.empty(),
                     (std::to_string(seed) + " " + watched.fault).c_str());
        }
    }

    void aSavedCrowdOfTheFirstVersionGoesOn() {
        const CrowdScene scene = swapping(twoRooms(1, 1), blockOf({10, 6, 12, 8}));
        WatchedCrowd watched(levelOfPicture(scene.picture).bake());
        watched.crowd = Crowd::restore(watched.crowd.level(), readBytes(sourceFile("tests/data/version-1.crowd.json")));
        QVERIFY(watched.settles(60));
        for (UnitId unit = 0; const auto& trip : scene.trips)
            QVERIFY(watched.distanceTo(++unit, trip.second.cell()) < 0.1);
    }

    void aDamagedSaveIsRefusedOrRuns() {
        const CrowdScene scene = randomScene(3, 8);
        const Navigation navigation = levelOfPicture(scene.picture).bake();
        Crowd crowd = crowdOf(navigation, scene, {});
        crowd.step(1);
        crowd.step(1);
        const std::string saved = crowd.save();
        Random random(1);
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            std::string damaged = saved;
            const std::size_t digit =
                damaged.find_first_of("0123456789", random.between(0, static_cast<int>(saved.size()) - 400));
            damaged.replace(digit, 1, std::array{"0", "1", "3", "99", "-1", "1e300"}[round % 6]);
            try {
                Crowd restored = Crowd::restore(navigation, damaged);
                restored.step(1);
                for (const UnitPose& pose : restored.poses())
                    QVERIFY(std::isfinite(pose.position.x) && std::isfinite(pose.position.y));
            } catch (const FileError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 40);
    }
};

CAIRN_TEST(CrowdChangesTest);

} // namespace cairn::test

#include "CrowdChangesTest.moc"
