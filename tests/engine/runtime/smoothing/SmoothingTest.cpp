#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/route/RouteSolver.h"
#include "engine/runtime/search/PathSearch.h"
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
