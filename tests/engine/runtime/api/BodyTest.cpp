#include "engine/runtime/api/Access.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/engine/oracles/Geometry.h"
#include "tests/support/NavBytes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <cairn/PathRequests.h>

namespace cairn::test {

/// Units that stand anywhere in their cells, as a game has them.
class BodyTest : public QObject {
    Q_OBJECT

    static Navigator navigatorOn(const Level& level) {
        return detail::Access::navigationOf(exportOf(level)).navigator();
    }
    static Navigator navigatorOn(const std::vector<std::string>& rows) { return navigatorOn(levelFromRows(rows)); }
    static Point flat(WorldPoint position) { return {position.x, position.y}; }
    static WorldPoint raised(Point point) { return {point.x, point.y, 0}; }

    static std::vector<Point> lineOf(const FoundPath& path) {
        std::vector<Point> line(path.points.size());
        std::ranges::transform(path.points, line.begin(), [](const Waypoint& point) { return flat(point.position); });
        return line;
    }

    /// Flat ground with pillars, and for some seeds mud.
    struct Yard {
        static constexpr int side = 18;

        explicit Yard(int seed) : random(seed) {
            std::vector<std::string> rows(side);
            CellRect{0, 0, side, side}.grown(1).forEach([&](Cell cell) {
                const bool inside = CellRect{0, 0, side, side}.contains(cell), open = inside && random.chance(86);
                (open ? floor : walls).push_back(cell);
                if (inside)
                    rows[cell.y] += std::string(cell.x > 0 ? " " : "") + (!open                                ? "_"
                                                                          : seed % 5 == 4 && random.chance(20) ? "0m"
                                                                                                               : "0");
            });
            level = levelFromRows(rows, static_cast<Shape>(seed % 6));
            level.agents[0].mobility.bodyRadius = std::array{0.25, 0.45, 0.0, 0.5}[seed / 6 % 4];
        }

        Point anywhere() {
            const Cell cell = random.pick(floor);
            for (;;) {
                const Point point =
                    level.grid.centre(cell) + Point{random.between(-49, 49) / 100.0, random.between(-49, 49) / 100.0};
                if (level.grid.cellAt(point) == cell) return point;
            }
        }

        /// 0 within a wall.
        double gapAt(Point point) const {
            double gap = 1;
            for (const Cell wall : walls) {
                const Point centre = oracle::centreOf(level.grid.shape, wall);
                if (std::abs(centre.x - point.x) > 1.6 || std::abs(centre.y - point.y) > 1.6) continue;
                if (level.grid.cellAt(point) == wall) return 0;
                for (int k = 0; k < level.grid.sideCount(); ++k)
                    gap = std::min(gap, distanceToSegment(point, centre + level.grid.corner(k),
                                                          centre + level.grid.corner(k + 1)));
            }
            return gap;
        }

        double radius() const { return level.agents[0].mobility.bodyRadius; }

        Random random;
        Level level;
        std::vector<Cell> floor;
        std::vector<Cell> walls;
    };

private slots:
    void aUnitThatKeepsAskingArrives_data() { addSeeds(24); }
    void aUnitThatKeepsAskingArrives() {
        QFETCH(int, seed);
        Yard yard(seed);
        const Navigator agent = navigatorOn(yard.level);
        // Three cells a second, asking in each of 30 frames and four times.
        for (const double stride : {0.1, 0.75, 0.75, 0.75}) {
            Point unit = yard.anywhere();
            const WorldPoint goal = raised(yard.anywhere());
            const FoundPath first = agent.findPath(raised(unit), goal);
            if (!first.hasPath()) continue;
            const Point end = lineOf(first).back();
            for (int asked = 0; distance(unit, end) > 1e-9; ++asked) {
                QVERIFY2(asked < 20 + first.cost / 5 / stride, "it never arrives");
                const std::vector<Point> line = lineOf(agent.findPath(raised(unit), goal));
                QVERIFY(line.size() > 1 && line.front() == unit && line.back() == end);
                unit = unit + (line[1] - unit) * std::min(1.0, stride / distance(unit, line[1]));
                QVERIFY(yard.gapAt(unit) > 0 || yard.radius() == 0);
            }
        }
    }

    void aBodyOnItsPathIsClearAndNeverAlarmed_data() { addSeeds(24); }
    void aBodyOnItsPathIsClearAndNeverAlarmed() {
        QFETCH(int, seed);
        Yard yard(seed);
        const Navigator agent = navigatorOn(yard.level);
        for (int trip = 0; trip < 12; ++trip) {
            const Point from = yard.anywhere(), to = yard.anywhere();
            const FoundPath path = agent.findPath(raised(from), raised(to));
            if (!path.hasPath()) continue;
            const std::vector<Point> line = lineOf(path);
            QVERIFY(line.front() == from && yard.gapAt(line.back()) > yard.radius() - 1e-3);
            QVERIFY(yard.gapAt(to) < std::max(yard.radius(), 0.01) || line.back() == to);
            QVERIFY(!agent.firstBlocked(path.points));
            for (std::size_t next = 1; next < line.size(); ++next) {
                const bool squeezes = distance(line[next - 1], line[next]) < (yard.level.grid.isHex() ? 1.001 : 0.71);
                const double room = std::min(yard.radius(), next == 1 ? yard.gapAt(from) : 1);
                for (const double share : {0.0, 0.07, 0.23, 0.41, 0.63, 0.87}) {
                    const Point unit = line[next - 1] + (line[next] - line[next - 1]) * share;
                    QVERIFY(squeezes || yard.gapAt(unit) > room - 1e-3);
                    QVERIFY(!agent.firstBlocked(raised(unit), std::span(path.points).subspan(next)));
                }
            }
        }
    }

    void noPathBeginsByWalkingBack() {
        const Navigator agent = navigatorOn({"0 0 2 2", "0 _ _ 2"});
        const auto line = [&](WorldPoint from, const Location& to, const PathOptions& options = {}) {
            return lineOf(agent.findPath(from, to, options));
        };
        QVERIFY((line({0.1, 0.1}, WorldPoint{0.2, -0.1}) == std::vector<Point>{{0.1, 0.1}, {0.2, -0.1}}));
        QVERIFY((line({1.3, 0.1}, Place{2, 0}) == std::vector<Point>{{1.3, 0.1}, {2, 0}}));
        QVERIFY((line({0.3, 0.45}, Place{1, 0}) == std::vector<Point>{{0.3, 0.45}, {0.3, 0}, {1, 0}}));
        QVERIFY((line({0.3, 0}, WorldPoint{1.1, 0}, {.smooth = false}) == std::vector<Point>{{0, 0}, {1, 0}}));
        QVERIFY((line({0.3, 0}, WorldPoint{1.1, 0}, {.within = 0.5}) == std::vector<Point>{{0.3, 0}, {1, 0}}));
        QVERIFY((line({0.3, 0}, WorldPoint{1.1, 1.1}, {.partial = true}).back() == Point{1, 0} ||
                 line({0.3, 0}, WorldPoint{1.1, 1.1}, {.partial = true}).back() == Point{0, 1}));
        QVERIFY(distance(line({0, 0}, WorldPoint{1.1, 0.45}).back(), {1.1, 0.25}) < 1e-9);
    }

    void aStraightWalkIsExact() {
        const Navigator agent = navigatorOn({"5*0", "0 0 _ 0 0", "5*0"});
        const auto walks = [&](Point from, Point to) { return canWalkStraight(agent, raised(from), raised(to)); };
        QVERIFY(walks({0, 0.25}, {4, 0.25}) && !walks({0, 0.3}, {4, 0.3}));
        // Along a wall that it is already near, and away from it, but not on past the next.
        QVERIFY(walks({0, -0.4}, {4, -0.4}) && walks({0, -0.4}, {4, 0}) && walks({2, 0.4}, {4, 0.4}));
        QVERIFY(!walks({0, -0.4}, {4, 0.9}));
    }

    void aUnitUnderWayIsToldOfWhatLiesAhead() {
        Level level = levelFromRows({"0 0 0 _ 0 0 0"});
        level.agents[0].mobility.leap = 1;
        const Navigation world = detail::Access::navigationOf(exportOf(level));
        const Navigator agent = world.navigator();
        const std::vector<Waypoint> points = agent.findPath(Place{0, 0}, Place{6, 0}).points;
        QCOMPARE(points.size(), 4U);
        const auto ask = [&](double x, std::size_t next, int closed) {
            QueryConditions now(world);
            now.setClosed(Place{closed, 0});
            return agent.firstBlocked(WorldPoint{x, 0.1}, std::span(points).subspan(next), {.conditions = now});
        };
        QCOMPARE(ask(0.2, 1, 1), 0U);
        QVERIFY(!ask(1.2, 1, 0) && !ask(1.2, 1, 1) && !ask(3, 2, 1));
        QCOMPARE(ask(3, 2, 5), 1U);
        QCOMPARE(navigatorOn({"0 0 0 _ 0 0 0"}).firstBlocked(WorldPoint{2, 0}, std::span(points).subspan(2)), 0U);
    }

    void theCacheTellsPositionsApart() {
        const Navigator agent = navigatorOn({"6*0"});
        PathRequests requests({.threads = 0});
        for (const auto& [from, to] : {std::pair(0.1, 5.0), {0.2, 5.0}, {0.2, 4.9}, {0.1, 5.0}}) {
            requests.findPath(1, agent, WorldPoint{from, 0}, WorldPoint{to, 0});
            requests.waitUntilIdle();
            QVERIFY((lineOf(requests.drain().at(0).path.value()) == std::vector<Point>{{from, 0}, {to, 0}}));
        }
    }
};

CAIRN_TEST(BodyTest);

} // namespace cairn::test

#include "BodyTest.moc"
