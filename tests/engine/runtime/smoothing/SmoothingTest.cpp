#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/route/RouteSolver.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/search/Straighten.h"
#include "engine/runtime/smoothing/StraightLine.h"
#include "engine/runtime/smoothing/WaypointCover.h"
#include "engine/runtime/tables/EvenGround.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <numeric>

namespace cairn::test {
namespace {

/// Moves `at` into the next cell that a line crosses. Gives the number of steps, or nothing if it cannot be walked.
std::optional<int> strideInto(const oracle::Model& model, Spot& at, Cell cell) {
    const Spot from = at;
    const bool corner = !model.grid().isHex() && cell.x != at.x && cell.y != at.y;
    if (corner && model.grid().shape == Shape::Square4) {
        const auto beside = model.onFoot(from, {cell.x, from.y});
        const auto next = beside ? model.onFoot(*beside, cell) : std::nullopt;
        const auto ways = next ? model.waysRound(from, *next) : std::vector<Spot>();
        if (!next || ways.size() < 2) return std::nullopt;
        at = *next;
        const auto stepsBy = [&](Spot way) { return (way.z != from.z ? 1 : 0) + (way.z != at.z ? 1 : 0); };
        return std::min(stepsBy(ways[0]), stepsBy(ways[1]));
    }
    const auto next = model.onFoot(from, cell);
    if (!next || (corner && !model.hasDiagonal(from, *next))) return std::nullopt;
    at = *next;
    return at.z != from.z ? 1 : 0;
}

std::optional<double> walkedCost(const oracle::Model& model, Spot from, Spot to) {
    const Shape shape = model.grid().shape;
    const double length = distance(oracle::centreOf(shape, from.cell()), oracle::centreOf(shape, to.cell()));
    const std::vector<double> shifts = oracle::shiftsFor(model.grid());
    double total = 0;
    std::vector<std::vector<Spot>> passed;
    for (const double shift : shifts) {
        Spot at = from;
        passed.emplace_back();
        for (const oracle::Crossed& part : oracle::cellsCrossed(shape, from.cell(), to.cell(), shift)) {
            const auto steps = part.cell == at.cell() ? 0 : strideInto(model, at, part.cell);
            if (!steps) return std::nullopt;
            passed.back().push_back(at);
            total += (part.to - part.from) * length * (10 + model.penalty(at)) + *steps * model.mobility().stepCost;
        }
        if (at != to) return std::nullopt;
    }
    // A line along a border, or through a corner, would touch a barrier between the cells on its two sides.
    for (const Spot left : passed.front())
        for (const Spot right : passed.back())
            if (std::ranges::count(passed.back(), left) + std::ranges::count(passed.front(), right) == 0 &&
                model.meetsBarrier(left, right))
                return std::nullopt;
    return total / static_cast<double>(shifts.size());
}

std::vector<NodeId> nodesOf(const NavGraph& graph) {
    std::vector<NodeId> nodes;
    graph.forEachNode([&](NodeId node) { nodes.push_back(node); });
    return nodes;
}

/// Open ground over several chunks, with a few walls, steps and patches of other terrain.
std::vector<std::string> openColumns(Random& random, int side) {
    std::vector<std::string> columns(static_cast<std::size_t>(side) * side, "0");
    for (const char* column : {"0m", "1", "_", "0g", "_", "1r", "_", "0m"}) {
        const Cell corner{random.between(0, side - 7), random.between(0, side - 7)};
        CellRect{corner.x, corner.y, corner.x + random.between(1, 6), corner.y + random.between(1, 6)}.forEach(
            [&](Cell cell) { columns[cell.y * side + cell.x] = column; });
    }
    return columns;
}

Level levelOfColumns(const std::vector<std::string>& columns, int side, Shape shape) {
    std::vector<std::string> rows(side);
    for (int i = 0; i < side * side; ++i)
        rows[i / side] += (i % side > 0 ? " " : "") + columns[i];
    return levelFromRows(rows, shape);
}

} // namespace

class SmoothingTest : public QObject {
    Q_OBJECT

    struct Case {
        const oracle::Model& model;
        Path path;
        SmoothPath smooth;
        std::vector<Spot> kept = {};
        double tolerance = 0;

        bool passesKept(const std::vector<Spot>& points) const {
            std::vector<Point> line;
            line.reserve(points.size());
            for (const Spot point : points)
                line.push_back(oracle::centreOf(model.grid().shape, point.cell()));
            return std::ranges::all_of(kept, [&](Spot spot) {
                return withinReach(oracle::centreOf(model.grid().shape, spot.cell()), line, tolerance);
            });
        }
    };

    template <class Line>
    static auto leapsOf(const std::vector<Spot>& points, const Line& line) {
        std::vector<std::tuple<Spot, Spot, MoveKind>> leaps;
        for (std::size_t i = 0; i < line.moves.size(); ++i)
            if (!isOnFoot(line.moves[i])) leaps.emplace_back(points[i], points[i + 1], line.moves[i]);
        return leaps;
    }

    static void checkGuarantee(const Case& given) {
        const auto& [model, path, smooth, kept, tolerance] = given;
        const std::vector<Spot>& points = smooth.points;
        QCOMPARE(points.size(), smooth.moves.size() + 1);
        QVERIFY(points.front() == path.cells.front() && points.back() == path.cells.back());
        QVERIFY(leapsOf(points, smooth) == leapsOf(path.cells, path));
        QVERIFY(given.passesKept(points));

        const auto baked = oracle::moveCosts(model, path).value_or(std::vector<double>());
        QCOMPARE(baked.size(), path.moves.size());
        double budget = 0, total = 0;
        for (std::size_t i = 0; i < path.moves.size(); ++i) {
            const bool onFoot = isOnFoot(path.moves[i]);
            budget += onFoot ? walkedCost(model, path.cells[i], path.cells[i + 1]).value_or(0) : baked[i];
            total += onFoot ? 0 : baked[i];
        }
        std::vector<double> segments;
        for (std::size_t i = 0; i < smooth.moves.size(); ++i) {
            const auto cost = isOnFoot(smooth.moves[i]) ? walkedCost(model, points[i], points[i + 1]) : 0.0;
            QVERIFY2(cost.has_value(), "a segment cannot be walked");
            segments.push_back(cost.value_or(0));
        }
        total = std::accumulate(segments.begin(), segments.end(), total);
        QVERIFY(std::abs(total - costValue(smooth.cost)) < 0.002);
        QVERIFY(total <= budget + 1e-4);

        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            if (!isOnFoot(smooth.moves[i - 1]) || !isOnFoot(smooth.moves[i])) continue;
            const auto shortcut = walkedCost(model, points[i - 1], points[i + 1]);
            if (!shortcut || total - segments[i - 1] - segments[i] + *shortcut > budget - 1e-4) continue;
            std::vector<Spot> fewer = points;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            QVERIFY2(!given.passesKept(fewer), "a point could be dropped");
        }
    }

private slots:
    void keepsItsGuarantee_data() { addSeeds(144); }
    void keepsItsGuarantee() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevelOfEitherKind(seed);
        // Smoothing judges by mean costs, and so must the model.
        level.grid.costs = Costs::Mean;
        const Agent& agent = random.pick(level.agents);
        const LayerMask closed = random.chance(30) ? layerMask('d') : 0;
        const NavGraphPtr graph = bake(level, agent);
        const oracle::Model model(level, agent, closed);
        const auto place = [&] { return oracle::likelyPlace(random, model); };
        for (int i = 0; i < 6; ++i) {
            const PathResult result = findPath(*graph, {place(), place(), Heuristic::Auto, closed, true});
            if (result.hasPath()) checkGuarantee({model, result.path, result.smooth});

            const DrawnLine line{{place(), place(), place(), place()}, random.chance(30), random.between(0, 6) / 2.0};
            const RouteResult route = solveRoute(*graph, {line, closed});
            if (route.status == RouteStatus::Broken) continue;
            Case given{model, route.path, route.smooth, {}, line.tolerance};
            for (const Leg& leg : route.legs)
                given.kept.push_back(leg.path.cells.back());
            checkGuarantee(given);
        }
    }

    void theTableChangesNothing_data() { addSeeds(60); }
    void theTableChangesNothing() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = seed < 12 ? levelOfColumns(openColumns(random, 70), 70, static_cast<Shape>(seed % 3))
                                      : randomLevelOfEitherKind(seed);
        const NavGraphPtr graph = bake(level, random.pick(level.agents));
        const EvenGround even(*graph);
        const std::vector<NodeId> nodes = nodesOf(*graph);
        for (int i = 0; i < 600 && !nodes.empty(); ++i) {
            const OpenGraph view(*graph, random.chance(10) ? layerMask('d') : 0);
            const NodeId from = random.pick(nodes), to = random.pick(nodes);
            if (i % 100 != 0) continue;
            const PathResult result = findPath(
                *graph, {placeOf(graph->spot(from)), placeOf(graph->spot(to)), Heuristic::Auto, view.closed()});
            QVERIFY(smoothPath(view, result.path, {}, nullptr, &even) == result.smooth);
        }
    }

    void theTableFollowsEdits_data() { addSeeds(6); }
    void theTableFollowsEdits() {
        QFETCH(int, seed);
        Random random(seed);
        constexpr int side = 70;
        std::vector<std::string> columns = openColumns(random, side);
        const Level before = levelOfColumns(columns, side, static_cast<Shape>(seed));
        // On the rim of a chunk, where the next chunk's ground changes too.
        columns[10 * side + 31] = "0m";
        columns[20 * side + 32] = "_";
        const Level level = levelOfColumns(columns, side, before.grid.shape);
        const NavGraphPtr old = bake(before, before.agents[0]), graph = rebake(level, level.agents[0], before, old);
        const EvenGround earlier(*old), updated(*graph, earlier), fresh(*graph);
        int shared = 0;
        for (const NodeId node : nodesOf(*graph)) {
            const Cell cell = cellOf(node);
            QVERIFY(updated.at(cell, 0) == fresh.at(cell, 0));
            shared += &updated.at(cell, 0) == &earlier.at(cell, 0) ? 1 : 0;
            for (int direction = 0; direction < level.grid.directionCount(); ++direction) {
                const Edge* edge = graph->onFoot(node, direction);
                QCOMPARE(updated.goesOn(cell, 0, direction),
                         edge && edge->kind() == MoveKind::Walk &&
                             graph->surface(edge->target()).penalty == graph->surface(node).penalty);
            }
        }
        QVERIFY(shared > side * side / 3);
    }

    void aLinePaysExtrasAndPassesNoHalt_data() { addSeeds(4); }
    void aLinePaysExtrasAndPassesNoHalt() {
        QFETCH(int, seed);
        const Level level = flatLevel(9, 3, static_cast<Shape>(seed));
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const EvenGround even(*graph);
        const auto node = [](int x) { return nodeId({x, 1}, 0); };
        Conditions conditions;
        for (const int x : {0, 2, 5})
            conditions.setExtra(node(x), toCost(7));
        conditions.setHalt(node(5));
        const OpenGraph view(*graph, 0, &conditions);
        QCOMPARE(straightWalkCost(view, node(0), node(5)), 64.0);
        QCOMPARE(straightWalkCost(view, node(5), node(8)), 30.0);
        QVERIFY(straightWalkCost(view, node(0), node(8)) == noWay);
    }

    void aPathStaysClearOfHaltsAndDanger_data() { addSeeds(2); }
    void aPathStaysClearOfHaltsAndDanger() {
        QFETCH(int, seed);
        const Level level = flatLevel(9, 5);
        const NavGraphPtr graph = bake(level, level.agents[0]);
        const EvenGround even(*graph);
        Conditions conditions;
        if (seed == 0)
            conditions.setHalt(nodeId({4, 2}, 0));
        else
            conditions.setExtra(nodeId({4, 2}, 0), toCost(50));
        const OpenGraph view(*graph, 0, &conditions);
        std::vector<NodeId> nodes;
        for (int x = 0; x <= 8; ++x)
            nodes.push_back(nodeId({x, std::min(x, 4)}, 0));
        Path path = Path::through(view, nodes);
        straighten(view, path, {}, &even);
        QCOMPARE(std::ranges::count(path.cells, Spot{4, 2, 0}), 0);
        QCOMPARE(smoothPath(view, path, {}, nullptr, &even).points.size(), 3U);
    }

    void aCornerIsCutOnlyIfEveryWaypointIsStillPassed_data() { addSeeds(20); }
    void aCornerIsCutOnlyIfEveryWaypointIsStillPassed() {
        QFETCH(int, seed);
        Random random(seed);
        const double tolerance = random.between(0, 12) / 2.0;
        std::vector<Point> line(80);
        for (Point& point : line)
            point = {random.between(0, 12) * 3.0, random.between(0, 12) * 3.0};
        const std::vector<Point> waypoints = line;
        WaypointCover cover(waypoints, tolerance);
        for (std::size_t i = 1; i < line.size(); ++i)
            cover.add(line[i - 1], line[i]);
        for (int attempt = 0; attempt < 100 && line.size() > 2; ++attempt) {
            const int corner = random.between(1, static_cast<int>(line.size()) - 2);
            std::vector<Point> fewer = line;
            fewer.erase(fewer.begin() + corner);
            const bool passes =
                std::ranges::all_of(waypoints, [&](Point p) { return withinReach(p, fewer, tolerance); });
            QCOMPARE(cover.cutCorner(line[corner - 1], line[corner], line[corner + 1]), passes);
            if (passes) line = fewer;
        }
    }

    void crossesOpenGroundInOneSegment_data() { addSeeds(6); }
    void crossesOpenGroundInOneSegment() {
        QFETCH(int, seed);
        const Level level = flatLevel(40, 30, static_cast<Shape>(seed));
        const PathResult result = findPath(*bake(level, level.agents[0]), {{1, 2}, {37, 19}});
        QVERIFY((result.smooth.points == std::vector<Spot>{{1, 2, 0}, {37, 19, 0}}));
    }

    void keepsTheCornerOfACorridor() {
        const Level level = levelFromRows({"0 0 0", "_ _ 0", "_ _ 0"});
        const PathResult result = findPath(*bake(level, level.agents[0]), {{0, 0}, {2, 2}});
        QVERIFY((result.smooth.points == std::vector<Spot>{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}}));
    }
};

CAIRN_TEST(SmoothingTest);

} // namespace cairn::test

#include "SmoothingTest.moc"
