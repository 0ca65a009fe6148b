#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/route/RouteSolver.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class RouteShapeTest : public QObject {
    Q_OBJECT

    using Track = std::vector<Point>;

    static RouteResult traced(const NavGraph& graph, const Track& track, bool loop = false) {
        RouteQuery query{.line = {.points = {}, .loop = loop, .smoothing = usualExactSmoothing}, .partial = true};
        for (const Point point : track) {
            const Cell cell = graph.grid().cellAt(point);
            query.line.points.push_back({cell.x, cell.y, 0});
            query.positions.push_back({point});
        }
        return solveRoute(graph, query);
    }

    static Track trackOf(const RouteResult& route) {
        Track track = route.smooth.positions;
        for (std::size_t i = track.size(); i < route.smooth.points.size(); ++i)
            track.push_back(route.setting.grid.centre(route.smooth.points[i].cell()));
        return track;
    }

    static Track resampled(Random& random, const Track& corners) {
        Track track{corners.front()};
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const int samples = random.between(2, 300);
            for (int sample = 1; sample < samples; ++sample)
                track.push_back(corners[i - 1] + (corners[i] - corners[i - 1]) * (1.0 * sample / samples));
            track.push_back(corners[i]);
        }
        return track;
    }

    /// With pillars and mud.
    static Level cluttered(Random& random, Shape shape) {
        std::vector<std::string> rows(30);
        for (std::string& row : rows)
            for (int x = 0; x < 30; ++x)
                row += std::string(x > 0 ? " " : "") + (random.chance(4) ? "_" : random.chance(4) ? "0m" : "0");
        return levelFromRows(rows, shape);
    }

    static Track shapeOf(const std::vector<Place>& points, bool loop = false, double smoothing = usualSmoothing) {
        const Level level = flatLevel(30, 30);
        return trackOf(
            solveRoute(*bake(level, level.agents[0]), {{.points = points, .loop = loop, .smoothing = smoothing}}));
    }

private slots:
    void clickedCornersStay() {
        QVERIFY(
            (shapeOf({{5, 3}, {23, 3}, {23, 18}, {5, 18}}, true) == Track{{5, 3}, {23, 3}, {23, 18}, {5, 18}, {5, 3}}));
        QCOMPARE(shapeOf({{0, 0}, {10, 0}, {3, 0}, {15, 0}}).size(), 4U);
    }

    void aShakierHandNeedsMoreSmoothingButKeepsToTheTolerance() {
        QCOMPARE(shapeOf({{2, 5}, {15, 6}, {28, 5}}).size(), 3U);
        QCOMPARE(shapeOf({{2, 5}, {15, 6}, {28, 5}}, false, 1).size(), 2U);
        QCOMPARE(shapeOf({{2, 5}, {15, 7}, {28, 5}}, false, 9).size(), 3U);
    }

    void aCircleKeepsOnlyDrawnPointsAndPassesThemAll_data() { addSeeds(6); }
    void aCircleKeepsOnlyDrawnPointsAndPassesThemAll() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = flatLevel(30, 30, static_cast<Shape>(seed));
        Track circle;
        for (int i = 0; i < 600; ++i) {
            const double radius = 8 + random.between(-10, 10) / 100.0;
            circle.push_back({12 + radius * std::cos(i / 96.0), 12 + radius * std::sin(i / 96.0)});
        }
        const Track line = trackOf(traced(*bake(level, level.agents[0]), circle, true));
        QVERIFY(line.size() < 40 && line.front() == circle.front() && line.back() == circle.front());
        QVERIFY(std::ranges::all_of(line, [&](Point point) { return std::ranges::count(circle, point) == 1; }));
        QVERIFY(std::ranges::all_of(circle, [&](Point point) { return withinReach(point, line, 0.251); }));
    }

    void samplingChangesNeitherShapeNorCost_data() { addSeeds(60); }
    void samplingChangesNeitherShapeNorCost() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = cluttered(random, static_cast<Shape>(seed % 6));
        const NavGraphPtr graph = bake(level, level.agents[0]);
        Track corners(random.between(2, 7));
        for (Point& corner : corners)
            corner = {random.between(100, 2400) / 100.0, random.between(100, 2400) / 100.0};
        const RouteResult sparse = traced(*graph, corners), dense = traced(*graph, resampled(random, corners));
        QVERIFY(sparse.status == dense.status && sparse.path == dense.path && sparse.smooth == dense.smooth);

        const Track track = trackOf(dense);
        double cost = 0;
        const auto stance = [&](std::size_t i) {
            return Stance{graph->surfaceAt(placeOf(dense.smooth.points[i])), track[i]};
        };
        for (std::size_t i = 1; i < track.size(); ++i)
            cost += straightWalkCost(*graph, stance(i - 1), stance(i));
        QVERIFY(std::abs(cost - costValue(dense.smooth.cost)) < 0.01);
        QVERIFY(track.empty() || track.front() == corners.front());
    }

    void aBrokenLineGoesUpToItsObstacle() {
        const Level level = levelFromRows({"6*0 _ 3*0", "6*0 _ 3*0", "6*0 _ 3*0"});
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const RouteResult route = traced(*graph, {{0, 0}, {1, 1.25}, {9, 1.25}});
        QCOMPARE(route.status, RouteStatus::Broken);
        QVERIFY((trackOf(route) == Track{{0, 0}, {1, 1.25}, {5, 1.25}}));
        QVERIFY(trackOf(traced(*graph, {{6, 0}, {9, 0}})).empty());
    }

    void aCurveKeepsOffTheWalls_data() { addSeeds(60); }
    void aCurveKeepsOffTheWalls() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = cluttered(random, static_cast<Shape>(seed % 6));
        const NavGraphPtr graph = bake(level, level.agents[0]);
        DrawnLine line{.points = {}, .rounded = true};
        while (line.points.size() < 8)
            if (const Place at{random.between(1, 28), random.between(1, 28)}; graph->surfaceAt(at) != noNode)
                line.points.push_back(at);
        const RouteResult route = solveRoute(*graph, {line});
        Track curve;
        for (const CurvePoint& point : route.curve)
            curve.push_back(point.point);
        level.grid.bounds().forEach([&](Cell cell) {
            for (int index = 0; graph->floorCount(cell) == 0 && index < level.grid.sideCount(); ++index)
                QVERIFY(!withinReach(level.grid.centre(cell) + level.grid.corner(index), curve, 0.249));
        });
    }

    void aCurveDoesNotCutACornerOfMud() {
        const Level level = levelFromRows({"5*0", "4*0m 0", "4*0m 0", "4*0m 0", "4*0m 0"});
        const RouteResult route =
            solveRoute(*bake(level, level.agents[0]), {{.points = {{0, 0}, {4, 0}, {4, 4}}, .rounded = true}});
        QVERIFY(route.curve.size() > 3);
        QVERIFY(std::ranges::all_of(route.curve, [](CurvePoint at) { return at.point.x > 3.5 || at.point.y < 0.5; }));
    }

    void thinningKeepsItsPromise_data() { addSeeds(30); }
    void thinningKeepsItsPromise() {
        QFETCH(int, seed);
        Random random(seed);
        const double wobble = random.between(0, 8) / 4.0;
        std::vector<InkPoint> line(400);
        for (std::size_t i = 1; i < line.size(); ++i)
            line[i] = {line[i - 1].point + Point{1, 1.0 * random.between(-1, 1)}, 0, random.chance(1)};
        const auto passes = [&](std::size_t from, std::size_t to) {
            return std::ranges::all_of(std::span(line).subspan(from + 1, to - from - 1), [&](const InkPoint& ink) {
                return !ink.fixed && withinReach(ink.point, line[from].point, line[to].point, wobble);
            });
        };
        const std::vector<std::size_t> kept = thinLine(line, {wobble});
        QVERIFY(kept.front() == 0 && kept.back() == line.size() - 1);
        for (std::size_t k = 1; k < kept.size(); ++k)
            QVERIFY(passes(kept[k - 1], kept[k]) && (k < 2 || !passes(kept[k - 2], kept[k])));
    }
};

CAIRN_TEST(RouteShapeTest);

} // namespace cairn::test

#include "RouteShapeTest.moc"
