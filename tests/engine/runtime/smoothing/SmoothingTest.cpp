#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/smoothing/StraightLine.h"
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

/// Whether walks and steps join all the cells around a corner of this one, on one floor.
bool isOpenCorner(const oracle::Model& model, Spot spot, Point corner) {
    const Shape shape = model.grid().shape;
    std::vector<Spot> around{spot};
    for (std::size_t i = 0; i < around.size() && around.size() <= 4; ++i) {
        for (const Cell cell : oracle::sidesOf(shape, around[i].cell())) {
            if (distance(oracle::centreOf(shape, cell), corner) > 0.75) continue;
            const auto next = model.onFoot(around[i], cell);
            if (!next) return false;
            if (std::ranges::count(around, *next) == 0) around.push_back(*next);
        }
    }
    return around.size() == (model.grid().isHex() ? 3U : 4U);
}

bool bodyClears(const oracle::Model& model, Spot spot, Cell from, Cell to) {
    const Grid& grid = model.grid();
    for (int index = 0; index < grid.sideCount() && grid.directionTo(from, to) < 0; ++index) {
        const Point corner = oracle::centreOf(grid.shape, spot.cell()) + grid.corner(index);
        if (distanceToSegment(corner, oracle::centreOf(grid.shape, from), oracle::centreOf(grid.shape, to)) <
                model.mobility().bodyRadius - 1e-4 &&
            !isOpenCorner(model, spot, corner))
            return false;
    }
    return true;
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
            if (!steps || !bodyClears(model, at, from.cell(), to.cell())) return std::nullopt;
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

    template <class Line>
    static auto leapsOf(const std::vector<Spot>& points, const Line& line) {
        std::vector<std::tuple<Spot, Spot, MoveKind>> leaps;
        for (std::size_t i = 0; i < line.moves.size(); ++i)
            if (!isOnFoot(line.moves[i])) leaps.emplace_back(points[i], points[i + 1], line.moves[i]);
        return leaps;
    }

    static void checkGuarantee(const oracle::Model& model, const Path& path, const SmoothPath& smooth) {
        const std::vector<Spot>& points = smooth.points;
        QCOMPARE(points.size(), smooth.moves.size() + 1);
        QVERIFY(points.front() == path.cells.front() && points.back() == path.cells.back());
        QVERIFY(leapsOf(points, smooth) == leapsOf(path.cells, path));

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
            QVERIFY2(!shortcut || total - segments[i - 1] - segments[i] + *shortcut > budget - 1e-4,
                     "a point could be dropped");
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
        Agent& agent = random.pick(level.agents);
        agent.mobility.bodyRadius = random.between(0, 4) / 8.0;
        const LayerMask closed = random.chance(30) ? layerMask('d') : 0;
        const NavGraphPtr graph = bake(level, agent);
        const oracle::Model model(level, agent, closed);
        const auto place = [&] { return oracle::likelyPlace(random, model); };
        for (int i = 0; i < 6; ++i) {
            const PathResult result = findPath(*graph, {place(), place(), Heuristic::Auto, closed, true});
            if (result.hasPath()) checkGuarantee(model, result.path, result.smooth);
        }
    }

    void aLineCostsWhatTheModelSays_data() { addSeeds(48); }
    void aLineCostsWhatTheModelSays() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = seed < 12 ? levelOfColumns(openColumns(random, 44), 44, static_cast<Shape>(seed % 6))
                                : randomLevelOfEitherKind(seed);
        Agent& agent = random.pick(level.agents);
        agent.mobility.bodyRadius = random.between(0, 4) / 8.0;
        const NavGraphPtr graph = bake(level, agent);
        const oracle::Model model(level, agent);
        const std::vector<NodeId> nodes = nodesOf(*graph);
        for (int i = 0; i < 150 && !nodes.empty(); ++i) {
            const NodeId from = random.pick(nodes), to = random.pick(nodes);
            const double cost = straightWalkCost(*graph, from, to);
            const std::optional<double> wanted = walkedCost(model, graph->spot(from), graph->spot(to));
            QVERIFY(wanted ? std::abs(cost - *wanted) < 0.002 : cost == noWay);
        }
    }

    void theTableChangesNothing_data() { addSeeds(60); }
    void theTableChangesNothing() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = seed < 24 ? levelOfColumns(openColumns(random, 70), 70, static_cast<Shape>(seed % 6))
                                : randomLevelOfEitherKind(seed);
        Agent& agent = random.pick(level.agents);
        agent.mobility.bodyRadius = random.between(0, 4) / 8.0;
        if (seed >= 12 && seed < 24)
            (level.grid.isHex() || seed >= 18 ? agent.mobility.radius : agent.mobility.size) = 2;
        level.grid.corners = static_cast<Corners>(random.between(0, 2));
        for (int i = 0; seed < 24 && seed / 6 % 2 == 1 && i < 150; ++i)
            addRandomBarrier(random, level);
        const NavGraphPtr graph = bake(level, agent);
        const std::vector<NodeId> nodes = nodesOf(*graph);
        Conditions some;
        for (int i = 0; i < std::ssize(nodes) / 200; ++i) {
            some.setClosed(random.pick(nodes));
            some.setHalt(random.pick(nodes));
            some.setExtra(random.pick(nodes), toCost(9));
        }
        // Halts in the air stop nobody, but keep every line from trusting the table.
        Conditions all = some;
        level.grid.bounds().forEach([&](Cell cell) { all.setHalt(nodeId(cell, maxFloors - 1)); });
        const auto anywhere = [&] {
            Stance stance = stanceAtCentre(level.grid, random.pick(nodes));
            if (random.chance(50))
                stance.point = stance.point + Point{1, 0} * (random.between(-35, 35) / 100.0) +
                               Point{0, 1} * (random.between(-35, 35) / 100.0);
            return stance;
        };
        for (int i = 0; i < 200 && !nodes.empty(); ++i) {
            const LayerMask closed = random.chance(10) ? layerMask('d') : 0;
            const Stance from = anywhere(), to = anywhere();
            QVERIFY(straightWalkCost({*graph, closed, &some}, from, to) ==
                    straightWalkCost({*graph, closed, &all}, from, to));
        }
    }

    void aWallInTheNextChunkCountsAfterAnEdit_data() { addSeeds(6); }
    void aWallInTheNextChunkCountsAfterAnEdit() {
        QFETCH(int, seed);
        Random random(seed);
        constexpr int side = 40;
        std::vector<std::string> columns(std::size_t{side} * side, "0");
        const Level before = levelOfColumns(columns, side, static_cast<Shape>(seed));
        columns[10 * side + 32] = "0m";
        columns[20 * side + 32] = columns[25 * side + 33] = "_";
        const Level level = levelOfColumns(columns, side, before.grid.shape);
        const NavGraphPtr old = bake(before, before.agents[0]), fresh = bake(level, level.agents[0]);
        QVERIFY(straightWalkCost(*old, nodeId({2, 2}, 0), nodeId({37, 30}, 0)) != noWay);
        const NavGraphPtr graph = rebake(level, level.agents[0], before, old);
        for (int i = 0; i < 300; ++i) {
            const NodeId from = nodeId({random.between(28, 35), 2}, 0),
                         to = nodeId({random.between(28, 35), random.between(26, 38)}, 0);
            QVERIFY(straightWalkCost(*graph, from, to) == straightWalkCost(*fresh, from, to));
        }
    }

    void aLinePaysExtrasAndPassesNoHalt_data() { addSeeds(4); }
    void aLinePaysExtrasAndPassesNoHalt() {
        QFETCH(int, seed);
        const Level level = flatLevel(9, 3, static_cast<Shape>(seed));
        const NavGraphPtr graph = bake(level, level.agents[0]);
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
        Conditions conditions;
        if (seed == 0)
            conditions.setHalt(nodeId({4, 2}, 0));
        else
            conditions.setExtra(nodeId({4, 2}, 0), toCost(50));
        const OpenGraph view(*graph, 0, &conditions);
        std::vector<NodeId> nodes;
        for (int x = 0; x <= 8; ++x)
            nodes.push_back(nodeId({x, std::min(x, 4)}, 0));
        QCOMPARE(smoothPath(view, Path::through(view, nodes)).points.size(), 3U);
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
