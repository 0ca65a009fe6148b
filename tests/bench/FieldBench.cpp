#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/queries/FlowField.h"
#include "engine/runtime/queries/Sight.h"
#include "engine/runtime/search/AStar.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"
#include "tests/bench/Reachable.h"

namespace cairn::bench {
namespace {

struct CrowdedLevel {
    explicit CrowdedLevel(Landscape landscape)
        : level(generatedLevel(landscape, 512)), graph(bake(level, level.agents.front())),
          units(reachableQueries(*graph, 2000, 512)) {}

    FieldQuery toGoal() const { return {{units.front().to}}; }

    Level level;
    NavGraphPtr graph;
    std::vector<PathQuery> units;
};

/// A field and the next move of 2,000 units, against Cairn's own Dijkstra over the whole map.
void fieldOverFlood(benchmark::State& state, Landscape landscape) {
    const CrowdedLevel map(landscape);
    const auto steer = [&] {
        const FlowField field = flowField(map.graph, map.toGoal());
        for (const PathQuery& unit : map.units)
            benchmark::DoNotOptimize(field.stepFrom(map.graph->nodeAt(unit.from)));
    };
    AStar search;
    const auto flood = [&] {
        search.begin({.view = *map.graph, .start = map.graph->nodeAt(map.units.front().to)});
        benchmark::DoNotOptimize(search.advance(2 * map.graph->nodeCount()));
    };
    reportRatio(state, {"field", steer}, {"flood", flood});
}
BENCHMARK_CAPTURE(fieldOverFlood, plain, Landscape::Plain)->Apply(inRounds);
BENCHMARK_CAPTURE(fieldOverFlood, terrain, Landscape::Terrain)->Apply(inRounds);
BENCHMARK_CAPTURE(fieldOverFlood, hexTerrain, Landscape::HexTerrain)->Apply(inRounds);

/// Twenty edits in a row, each of which takes one cell away.
void freshFieldOverRepair(benchmark::State& state, Landscape landscape) {
    const CrowdedLevel map(landscape);
    std::vector<NavGraphPtr> edited;
    Level level = map.level;
    for (std::size_t edit = 1; edit <= 20; ++edit) {
        const Level before = level;
        level.columns.set(map.units[edit].from.cell(), {});
        edited.push_back(rebake(level, level.agents.front(), before, edited.empty() ? map.graph : edited.back()));
    }
    const FlowField first = flowField(map.graph, map.toGoal());
    const auto follow = [&](bool repairs) {
        FlowField field = first;
        for (const NavGraphPtr& graph : edited)
            field = flowField(graph, map.toGoal(), repairs ? &field : nullptr);
    };
    reportRatio(state, {"fresh", [&] { follow(false); }}, {"repair", [&] { follow(true); }});
}
BENCHMARK_CAPTURE(freshFieldOverRepair, plain, Landscape::Plain)->Apply(inRounds);
BENCHMARK_CAPTURE(freshFieldOverRepair, terrain, Landscape::Terrain)->Apply(inRounds);

/// The argument is the range in cells.
void view(benchmark::State& state, Landscape landscape) {
    const CrowdedLevel map(landscape);
    for (std::size_t unit = 0; state.KeepRunning(); ++unit)
        benchmark::DoNotOptimize(
            seenFrom(*map.graph, map.graph->nodeAt(map.units[unit].from), static_cast<double>(state.range(0))));
}
BENCHMARK_CAPTURE(view, plain, Landscape::Plain)->Arg(10)->Arg(40)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(view, terrain, Landscape::Terrain)->Arg(10)->Arg(40)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(view, hexes, Landscape::HexTerrain)->Arg(10)->Arg(40)->Iterations(100)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cairn::bench
