#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/edit/objects/RouteEdits.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <map>

namespace cairn::test {

class StopsTest : public QObject {
    Q_OBJECT

    /// By each stop's wait, which the tests use as its name.
    static std::map<double, Place> placesOf(const DrawnLine& line) {
        std::map<double, Place> places;
        for (const LineStop& stop : line.stops)
            places[stop.wait] = line.points.at(stop.point);
        return places;
    }

private slots:
    void smoothingAndRoundingKeepEachStop_data() { addSeeds(24); }
    void smoothingAndRoundingKeepEachStop() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const oracle::Model model(level, level.agents[0]);
        if (model.spots().empty()) return;
        const std::vector<Spot> spots(model.spots().begin(), model.spots().end());
        const auto reach = oracle::costsFrom(model, random.pick(spots));
        for (int round = 0; round < 10; ++round) {
            DrawnLine line{.points = {}, .loop = random.chance(50), .tolerance = 4, .rounded = true};
            for (int point = random.between(1, 6); point > 0; --point) {
                line.points.push_back(
                    placeOf(std::next(reach.begin(), random.between(0, static_cast<int>(reach.size()) - 1))->first));
                if (random.chance(50))
                    line.stops.insert(line.stops.begin(), {static_cast<int>(line.points.size()) - 1});
            }
            const RouteResult result = solveRoute(*graph, {line});
            const std::size_t kept = result.status == RouteStatus::Broken ? 0 : line.stops.size();
            QCOMPARE(result.stopPoints.size(), kept);
            QCOMPARE(result.stopCurvePoints.size(), kept);
            for (std::size_t stop = 0; stop < kept; ++stop) {
                const Spot spot = level.spotOf(line.points[line.stops[stop].point]);
                QVERIFY(result.smooth.points.at(result.stopPoints[stop]) == spot);
                QVERIFY(result.curve.at(result.stopCurvePoints[stop]).point == level.grid.centre(spot.cell()));
                QVERIFY(stop == 0 || result.stopPoints[stop] <= result.stopPoints[stop - 1]);
            }
        }
    }

    void aStopThatCannotBeMadeIsOneError() {
        for (const Place& point : {Place{2, 0}, Place{3, 0, 9}}) {
            Level level = levelFromRows({"0 0 0w 0 0", "5*0"});
            level.routes = {{"patrol", "", {{{0, 0}, point, {4, 0}}}}};
            const LevelReport plain = checkLevel(bakeAll(shared(level)));
            QVERIFY(plain.passes());
            level.routes[0].line.stops = {{1}};
            const LevelReport stopped = checkLevel(bakeAll(shared(level)), {}, plain);
            QCOMPARE(stopped.count(Severity::Error), 1U);
            QVERIFY(stopped.problems[0].message.starts_with("route \"patrol\": cannot stop: "));
            QCOMPARE(stopped.problems[0].spot.cell(), point.cell());
            level.routes[0].line.stops.clear();
            level.routes[0].line.points.pop_back();
            QCOMPARE(checkLevel(bakeAll(shared(level)), {}, stopped).passes(), point.z.has_value());
        }
    }

    void everyEditKeepsStopsOnTheirPoints_data() { addSeeds(40); }
    void everyEditKeepsStopsOnTheirPoints() {
        QFETCH(int, seed);
        Random random(seed);
        const Grid grid{Shape::Square8, 200, 40};
        int column = 0;
        const auto fresh = [&] { return Place{column++ * 37 % 199, random.between(0, 39)}; };
        DrawnLine line{.points = {}, .loop = seed % 2 == 0};
        for (int edit = 0; edit < 30; ++edit) {
            while (line.points.size() < 4)
                insertPoint(line, line.points.size(), fresh());
            const auto anyPoint = [&] {
                return static_cast<std::size_t>(random.between(0, static_cast<int>(line.points.size()) - 1));
            };
            ensureStop(line, anyPoint()).wait = edit;
            DrawnLine replaced = line;
            auto expected = placesOf(line);
            switch (random.between(0, 3)) {
            case 0: insertPoint(line, anyPoint(), fresh()); break;
            case 1: removePoint(line, anyPoint()); break;
            case 2: reverseLine(line); break;
            default: redrawStretch(grid, line, {line.points[anyPoint()], fresh(), fresh()});
            }
            // A stop may go only with a point at its place.
            const auto kept = placesOf(line);
            std::erase_if(expected, [&](const auto& stop) {
                return !kept.contains(stop.first) &&
                       std::ranges::count(line.points, stop.second) < std::ranges::count(replaced.points, stop.second);
            });
            QVERIFY(kept == expected);
            QCOMPARE(contradictionIn(Route{"line", "", line}, grid), "");
            replacePoints(replaced, line.points);
            QCOMPARE(contradictionIn(Route{"line", "", replaced}, grid), "");
        }
    }

    void pointsAreMatchedThroughMovesShiftsAndReversals() {
        const std::vector<Place> line{{0, 0}, {5, 0}, {10, 0}, {15, 0}};
        QVERIFY(matchPoints(line, {{0, 0}, {5, 3}, {10, 0}, {15, 0}}) == std::vector({0, 1, 2, 3}));
        QVERIFY(matchPoints(line, {{5, 0}, {10, 0}, {15, 0}, {20, 0}}) == std::vector({0, 1, 2, 3}));
        QVERIFY(matchPoints(line, {{15, 0}, {10, 0}, {5, 0}, {0, 0}}) == std::vector({3, 2, 1, 0}));
        QVERIFY(matchPoints(line, {{0, 9}, {0, 0}, {10, 0}, {15, 1}}) == std::vector({1, -1, 2, 3}));
    }
};

CAIRN_TEST(StopsTest);

} // namespace cairn::test

#include "StopsTest.moc"
