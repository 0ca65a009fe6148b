#include "tests/engine/runtime/crowd/CrowdScenes.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class GivingWayTest : public QObject {
    Q_OBJECT

    /// Says what went wrong, if anything.
    static std::string outcomeOf(const CrowdScene& scene, double seconds, bool onePerCell = false,
                                 double radius = 0.375, Shape shape = Shape::Square8) {
        WatchedCrowd watched(levelOfPicture(scene.picture, radius, shape).bake(), {.onePerCell = onePerCell});
        for (const auto& trip : scene.trips)
            watched.add(trip.first);
        for (UnitId unit = 0; const auto& trip : scene.trips)
            watched.crowd.moveTo(++unit, trip.second);
        if (!watched.settles(seconds)) return "they never come to rest";
        for (UnitId unit = 0; const auto& [from, to] : scene.trips) {
            const auto fellows =
                static_cast<double>(std::ranges::count(scene.trips, to, &std::pair<Place, Place>::second));
            // In a passage they stand in a row.
            if (watched.count(UnitEventKind::Arrived, ++unit) != 1 ||
                (fellows == 1 && watched.distanceTo(unit, to.cell()) > 0.1 && !isNearAShared(scene, to)))
                return "unit " + std::to_string(unit) + " has not arrived";
        }
        return watched.fault;
    }

    /// A group may have taken its place.
    static bool isNearAShared(const CrowdScene& scene, const Place& goal) {
        return std::ranges::any_of(scene.trips, [&](const auto& trip) {
            const auto fellows = std::ranges::count(scene.trips, trip.second, &std::pair<Place, Place>::second);
            return fellows > 1 && std::abs(trip.second.x - goal.x) + std::abs(trip.second.y - goal.y) <= 2 * fellows;
        });
    }

    static std::vector<std::string> openGround(int width, int height) {
        return std::vector(height, std::string(width, '.'));
    }

private slots:
    void everyoneArrives_data() {
        QTest::addColumn<bool>("onePerCell");
        QTest::newRow("free") << false;
        QTest::newRow("one per cell") << true;
    }

    void everyoneArrives() {
        QFETCH(const bool, onePerCell);
        const std::vector<std::string> crossing{"###...###", "###...###", "####.####", "..##.##..", ".........",
                                                "..##.##..", "####.####", "###...###", "###...###"};
        const std::vector<std::string> deadEnd{"....#####", ".........", "....#####"};
        const std::map<std::string, CrowdScene> scenes{
            {"head on", swapping(openGround(9, 3), {{0, 1}})},
            {"in a passage", swapping(twoRooms(12, 1), blockOf({8, 6, 10, 9}))},
            {"at a door", swapping(twoRooms(1, 1), blockOf({8, 5, 11, 9}))},
            {"two armies", swapping(openGround(24, 9), blockOf({1, 2, 5, 7}))},
            {"past one in the door", {twoRooms(1, 1), {{{14, 7}, {14, 7}}, {{9, 7}, {19, 7}}}}},
            {"at a crossing", {crossing, {{{0, 4}, {8, 4}}, {{8, 4}, {0, 4}}, {{4, 0}, {4, 8}}, {{4, 8}, {4, 0}}}}},
            {"in a dead end", {deadEnd, {{{6, 1}, {8, 1}}, {{7, 1}, {7, 1}}, {{8, 1}, {6, 1}}}}}};
        for (const auto& [name, scene] : scenes)
            QVERIFY2(outcomeOf(scene, 90, onePerCell).empty(),
                     (name + ": " + outcomeOf(scene, 90, onePerCell)).c_str());
    }

    void everyoneArrivesInRandomLayouts() {
        for (int seed = 1; seed <= 40; ++seed) {
            const double radius = std::array{0.375, 0.25, 0.5}[seed % 7 % 3];
            const Shape shape = std::array{Shape::Square8, Shape::HexOddR, Shape::Square4, Shape::HexEvenQ}[seed % 4];
            const std::string outcome = outcomeOf(randomScene(seed, 10), 200, seed % 5 == 0, radius, shape);
            QVERIFY2(outcome.empty(), ("seed " + std::to_string(seed) + ": " + outcome).c_str());
        }
    }

    void aGroupGathersRoundItsGoalWithoutMilling() {
        WatchedCrowd watched(levelOfPicture(openGround(36, 16)).bake());
        for (const Place& start : blockOf({0, 3, 8, 13}))
            watched.send(start, {27, 8});
        QVERIFY(watched.settles(14));
        QCOMPARE(watched.count(UnitEventKind::Arrived), 80U);
        for (UnitId unit = 1; unit <= 80; ++unit)
            QVERIFY(watched.distanceTo(unit, {27, 8}) < 4.6);
        QCOMPARE(watched.fault, "");
    }

    void othersGoRoundOneThatHoldsItsGroundOrAreBlocked() {
        WatchedCrowd watched(levelOfPicture({"...#...", ".......", "...#...", ".......", "...#..."}).bake());
        const UnitId sentry = watched.add(Place{3, 1}), walker = watched.send({0, 1}, {6, 1});
        watched.crowd.holdGround(sentry);
        QVERIFY(watched.settles(15));
        QVERIFY(watched.distanceTo(walker, {6, 1}) < 0.01);

        const UnitId second = watched.add(Place{3, 3});
        watched.crowd.holdGround(second);
        watched.crowd.moveTo(walker, Place{0, 1});
        QVERIFY(watched.settles(20));
        QCOMPARE(watched.crowd.pose(walker).state, UnitState::Blocked);
        QCOMPARE(watched.distanceTo(sentry, {3, 1}) + watched.distanceTo(second, {3, 3}), 0.0);

        watched.crowd.holdGround(sentry, false);
        QVERIFY(watched.settles(20));
        QVERIFY(watched.distanceTo(walker, {0, 1}) < 0.01 && watched.distanceTo(sentry, {3, 1}) < 0.1);
        QCOMPARE(watched.fault, "");
    }

    void twoWithNoRoomReportThatAndRest() {
        WatchedCrowd watched(levelOfPicture({"........"}).bake());
        watched.send({0, 0}, {7, 0});
        watched.send({7, 0}, {0, 0});
        QVERIFY(watched.settles(60));
        QCOMPARE(watched.count(UnitEventKind::Blocked), 2U);
        QCOMPARE(watched.fault, "");
    }

    void agentsOfAllSizesShareACrowd() {
        LevelBuilder level = levelOfPicture(twoRooms(2, 3));
        level.setAgent("mouse", {{.bodyRadius = 0.1, .speed = 6}});
        level.setAgent("tank", {{.size = 2, .bodyRadius = 0.4, .speed = 1.5}});
        WatchedCrowd watched(level.bake());
        for (int row = 0; row < 6; ++row) {
            const std::string agent = std::array{"agent", "mouse", "tank"}[row % 3];
            watched.send({8, 1 + 2 * row}, {24, 1 + 2 * row}, agent);
            watched.send({20, 1 + 2 * row}, {4, 1 + 2 * row}, agent);
        }
        QVERIFY(watched.settles(120));
        QCOMPARE(watched.count(UnitEventKind::Arrived), 12U);
        QCOMPARE(watched.fault, "");
    }
};

CAIRN_TEST(GivingWayTest);

} // namespace cairn::test

#include "GivingWayTest.moc"
