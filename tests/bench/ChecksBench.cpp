#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/checks/Survey.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"

#include <random>

namespace cairn::bench {
namespace {

/// A 2048² level with 200 routes of eight legs, and ten checks across it.
Level levelWithRoutes() {
    Level level = generatedLevel(Landscape::HexTerrain, 2048);
    const NavGraphPtr graph = bake(level, level.agents[0]);
    const Regions regions(*graph);
    const auto largest = std::ranges::max_element(regions.all(), {}, &Regions::Region::size) - regions.all().begin();
    std::mt19937 random(1);
    const auto near = [&](Cell cell, int reach) {
        while (true) {
            const Place place{cell.x + static_cast<int>(random() % (2 * reach)) - reach,
                              cell.y + static_cast<int>(random() % (2 * reach)) - reach};
            if (const NodeId node = graph->nodeAt(place); node != noNode && regions.of(node) == largest) return place;
        }
    };
    for (int route = 0; route < 200; ++route) {
        std::vector<Place> points{near({1024, 1024}, 1000)};
        while (points.size() < 9)
            points.push_back(near(points.back().cell(), 8));
        level.routes.push_back({std::to_string(route), "", {points}});
    }
    for (int check = 0; check < 10; ++check) {
        const Place from = near({1024, 1024}, 1000);
        level.checks.push_back({std::to_string(check), "", from, near(from.cell(), 300), true, 1e6});
    }
    return level;
}

void checksOverOneFlood(benchmark::State& state) {
    const BakedLevel baked = bakeAll(std::make_shared<const Level>(levelWithRoutes()));
    const NavGraph& graph = *baked.graphs[0];
    AStar search;
    const auto flood = [&] {
        search.begin({.view = graph, .start = graph.nodeAt(*baked.level->checks[0].from.place)});
        search.advance();
    };
    reportRatio(state, {"checks", [&] { benchmark::DoNotOptimize(checkLevel(baked).problems.size()); }},
                {"flood", flood});
}

void legsSolvedAfterADab(benchmark::State& state) {
    const Level before = levelWithRoutes();
    Level after = before;
    after.columns.edit(brushCells(after.grid, after.routes[0].line.points[4].cell(), 5), raiseBy(1, {}));
    const NavGraphPtr old = bake(before, before.agents[0]), now = rebake(after, after.agents[0], before, old);
    AStar scratch;
    for ([[maybe_unused]] auto round : state) {
        for (const Route& route : before.routes) {
            const auto earlier = std::make_shared<const RouteResult>(solveRoute(*old, {route.line}, scratch));
            state.counters["legs"] += static_cast<double>(earlier->legsSolved);
            state.counters["solved_again"] +=
                static_cast<double>(solveRoute(*now, {route.line, 0, earlier}, scratch).legsSolved);
        }
    }
}

BENCHMARK(checksOverOneFlood)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(legsSolvedAfterADab)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cairn::bench
