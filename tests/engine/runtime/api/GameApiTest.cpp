#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/NavBytes.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <cairn/PathRequests.h>

namespace cairn::test {

class GameApiTest : public QObject {
    Q_OBJECT

    static Navigation loaded(const Level& level) { return navigationFrom(bytesOf(exportOf(level))); }

    /// A river at x = 2 with a bridge over it at y = 1, and a door on the bridge's far end.
    static Level river() { return levelFromRows({"2*3 0w 2*3", "2*3 0w|2..3b 3d 3", "2*3 0w 2*3"}); }

    /// Worked out from the manual's table, and not by `WorldMapping`.
    static WorldPoint expectedPosition(const Level& level, Point point, double z) {
        const WorldFrame& frame = level.exportOptions.world;
        const double right = point.x * level.grid.cellSize * frame.scale,
                     down = point.y * level.grid.cellSize * frame.scale, up = z * level.grid.heightUnit * frame.scale;
        const std::array<WorldPoint, 4> byAxes{
            {{right, down, up}, {right, up, down}, {right, up, -down}, {100 * right, 100 * down, 100 * up}}};
        const WorldPoint& away = byAxes[static_cast<std::size_t>(frame.axes)];
        return {frame.origin.x + away.x, frame.origin.y + away.y, frame.origin.z + away.z};
    }

    static bool isClose(WorldPoint a, WorldPoint b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z) < 1e-6; }

private slots:
    void findsEverySurfaceFromTheAirAboveIt_data() { addSeeds(24); }
    void findsEverySurfaceFromTheAirAboveIt() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed);
        level.grid.cellSize = 1.7;
        level.exportOptions.world = {static_cast<Axes>(seed / 6), 0.3, {-40, 7.5, 1000}};
        const Navigator navigator = loaded(level).navigator();
        const oracle::Model model(level, level.agents[0]);
        Random random(seed);
        level.grid.bounds().forEach([&](Cell cell) {
            const Point centre = oracle::centreOf(level.grid.shape, cell);
            const Point off = centre + Point{random.between(-34, 34) / 100.0, random.between(-34, 34) / 100.0};
            const ColumnView column = level.columns.at(cell);
            if (column.empty()) QVERIFY(!navigator.surfaceAt(expectedPosition(level, off, 0)));
            for (std::size_t floor = 0; floor < column.size(); ++floor) {
                const int top = column[floor].top;
                const double ceiling = floor + 1 < column.size() ? column[floor + 1].bottom : top + 500;
                for (const double z : {top - 0.9, top + 0.0, ceiling - 0.1}) {
                    const auto surface = navigator.surfaceAt(expectedPosition(level, off, z));
                    QVERIFY(surface && surface->spot == (Spot{cell.x, cell.y, top}));
                    QVERIFY(isClose(surface->position, expectedPosition(level, centre, top)));
                    QCOMPARE(surface->walkable, std::ranges::count(model.spots(), surface->spot) > 0);
                }
            }
        });
    }

    void staysUnderTheBridge() {
        const Navigator navigator = loaded(river()).navigator();
        const Surface water = navigator.surfaceAt(WorldPoint{2, 1, 0.9}).value();
        QVERIFY(!water.walkable && water.layers == Doors{"water"});
        QCOMPARE(navigator.findPath(WorldPoint{2, 1, 0.9}, Place{0, 0}).status, PathStatus::StartBlocked);
        QCOMPARE(navigator.findPath(WorldPoint{2, 1, 1.4}, Place{0, 0}).status, PathStatus::Ok);
    }

    void takesAnyNumberForAPosition() {
        const Navigator navigator = loaded(flatLevel(4, 4, Shape::HexOddQ)).navigator();
        constexpr double infinite = std::numeric_limits<double>::infinity();
        constexpr int most = std::numeric_limits<int>::max();
        for (const Location& wild : {Location(WorldPoint{std::nan(""), 0, 0}), Location(WorldPoint{0, -infinite, 0}),
                                     Location(WorldPoint{1e308, 1e308, 1e308}), Location(Place{most, -most, most})}) {
            QVERIFY(!navigator.surfaceAt(wild));
            QCOMPARE(navigator.findPath(Place{0, 0}, wild).status, PathStatus::GoalBlocked);
            QCOMPARE(navigator.findPath(Place{0, 0}, wild, {.partial = true}).status, PathStatus::Partial);
            QCOMPARE(navigator.validate(std::array<Location, 2>{Place{0, 0}, wild}).status, RouteStatus::Broken);
        }
        QCOMPARE(navigator.range(Place{0, 0}, infinite).size(), 16U);
        QVERIFY(navigator.range(Place{0, 0}, std::nan("")).empty());
    }

    void pathsAndRangesCostWhatTheModelSays_data() { addSeeds(18); }
    void pathsAndRangesCostWhatTheModelSays() {
        QFETCH(int, seed);
        const Level level = randomLevelOfEitherKind(seed, 24, 14);
        const oracle::Model model(level, level.agents[1]);
        if (model.spots().empty()) return;
        const Navigation plain = loaded(level);
        const Navigator navigator = (seed % 2 == 0 ? plain : plain.withSearchTables()).navigator(level.agents[1].name);
        Random random(seed);
        const Spot start =
            *std::next(model.spots().begin(), random.between(0, static_cast<int>(model.spots().size()) - 1));
        const auto costs = oracle::costsFrom(model, start);
        const auto range = navigator.range(placeOf(start), 1e9);
        QCOMPARE(range.size(), costs.size());
        for (const InRange& reached : range) {
            QVERIFY(std::abs(reached.cost - costs.at(reached.spot)) < oracle::costSlack);
            const FoundPath cells = navigator.findPath(placeOf(start), reached.position, {.smooth = false});
            QCOMPARE(cells.cost, reached.cost);
            QVERIFY(cells.points.front().spot == start && cells.points.back().spot == reached.spot);
            QVERIFY(navigator.smooth(cells.points) == navigator.findPath(placeOf(start), reached.position).points);
        }
    }

    void closesDoorsByName() {
        const Navigator navigator = loaded(river()).navigator();
        const FoundPath open = navigator.findPath(Place{0, 1}, Place{4, 1}, {.smooth = false});
        QCOMPARE(open.cost, 40.0);
        QCOMPARE(navigator.smooth(open.points).value().size(), 2U);
        QVERIFY(!navigator.smooth(open.points, {"door"}));
        QVERIFY(!navigator.smooth(std::array{open.points[0], open.points[2]}));
        QCOMPARE(navigator.findPath(Place{0, 1}, Place{4, 1}, {.closed = {"door"}}).status, PathStatus::Unreachable);
        QCOMPARE(navigator.range(Place{0, 1}, 1000, {"door"}).size(), 7U);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 navigator.findPath(Place{0, 1}, Place{4, 1}, {.closed = {"dor"}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, loaded(river()).navigator("nobody"));
    }

    void judgesADrawnLine() {
        const Navigator navigator = loaded(river()).navigator();
        const std::array<Location, 2> alongTheTop{WorldPoint{0, 0, 1.5}, WorldPoint{4, 0, 1.5}};
        QCOMPARE(navigator.validate(alongTheTop).status, RouteStatus::Ok);
        const LineVerdict strict = navigator.validate(alongTheTop, {.tolerance = 0.5});
        QCOMPARE(strict.status, RouteStatus::Detour);
        QCOMPARE(strict.reason, "water at (2, 0) is blocked for agent");
        QVERIFY(strict.obstacle == (WorldPoint{2, 0, 0}));
        const LineVerdict shut = navigator.validate(alongTheTop, {.closed = {"door"}});
        QVERIFY(shut.status == RouteStatus::Broken && shut.cost == 0);
        QVERIFY(shut.points.size() == 2 && shut.points.back().spot.x == 1 && shut.smoothCost > 0);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, navigator.validate(alongTheTop, {.smoothing = -1}));
        const std::array<Location, 2> exact{WorldPoint{0.125, 0.25, 1.5}, WorldPoint{1.125, 0.25, 1.5}};
        QVERIFY(navigator.validate(exact).points.back().position == std::get<WorldPoint>(exact[1]));
        QCOMPARE(navigator.validate({}).status, RouteStatus::Broken);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, navigator.validate(alongTheTop, {.tolerance = -1}));
    }

    void aLineMayGrazeAPit() {
        const Navigator navigator = loaded(levelFromRows({"9 0 9", "3*9"})).navigator();
        std::array<Location, 3> line{WorldPoint{0, 0, 4.5}, WorldPoint{1, 0, 4.5}, WorldPoint{2, 0, 4.5}};
        QCOMPARE(navigator.validate(line).status, RouteStatus::Ok);
        line[1] = WorldPoint{1, 0, 0};
        QCOMPARE(navigator.validate(line).status, RouteStatus::Broken);
    }

    void givesWhatTheDesignerPlaced() {
        const Navigation navigation = Navigation::open(sourceFile("tests/data/version-1.cairnnav"));
        QCOMPARE(navigation.agents(), (Doors{"miner", "imp", "cart"}));
        QCOMPARE(navigation.layers(), (Doors{"sand", "lava", "planks"}));
        QCOMPARE(navigation.navigator().mobility().jumpCost, 12.0);
        QVERIFY(navigation.markers().at(0).position == (WorldPoint{10, 22, 30}));
        QVERIFY(navigation.links().at(0).to.position == (WorldPoint{22, 22, 26}));
        QCOMPARE(navigation.links().at(0).cost, 25.0);
        const PlacedRoute& route = navigation.routes().at(0);
        QVERIFY(route.name == "shift" && route.loop && route.points.front().spot == route.points.back().spot);
        QVERIFY(std::ranges::count(route.points, MoveKind::Jump, &Waypoint::arrival) > 0);
    }

    void requestsAnswerAsDirectCallsDo_data() { addSeeds(3); }
    void requestsAnswerAsDirectCallsDo() {
        QFETCH(int, seed);
        PathRequests requests({.threads = static_cast<unsigned>(seed)});
        const std::array<Location, 2> line{Place{0, 0}, Place{4, 0}};
        std::optional<Navigator> navigator = loaded(river()).navigator();
        const FoundPath path = navigator->findPath(line[0], line[1]);
        const LineVerdict verdict = navigator->validate(line);
        const Ticket replaced = requests.findPath(1, *navigator, line[0], Place{1, 1}).value();
        const Ticket asked = requests.findPath(1, *navigator, line[0], line[1]).value();
        const Ticket drawn = requests.validate(2, *navigator, line).value();
        const Ticket dropped = requests.findPath(3, *navigator, line[0], line[1]).value();
        QVERIFY(requests.cancel(dropped));
        navigator.reset(); // as on a hot reload
        requests.waitUntilIdle();
        std::map<std::uint64_t, Answer> answers;
        for (Answer& answer : requests.drain())
            answers[answer.ticket.id] = std::move(answer);
        QCOMPARE(answers.size(), 4U);
        QVERIFY(answers[replaced.id].outcome == Outcome::Superseded && !answers[replaced.id].path);
        QCOMPARE(answers[dropped.id].outcome, Outcome::Cancelled);
        QVERIFY(answers[asked.id].path.value().points == path.points);
        QVERIFY(answers[drawn.id].line.value().points == verdict.points);
        QVERIFY(requests.drain().empty());
    }
};

CAIRN_TEST(GameApiTest);

} // namespace cairn::test

#include "GameApiTest.moc"
