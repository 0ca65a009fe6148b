#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cairn::bench {
namespace {

Contender baking(std::string name, const Level& level) {
    return {std::move(name), [&level] { benchmark::DoNotOptimize(bake(level, level.agents.front())); }};
}

/// The whole bake, since a wider blur also widens the margin that the other steps work on.
void blurRadius32Over1(benchmark::State& state, Landscape landscape) {
    Level narrow = generatedLevel(landscape, 1024), wide = narrow;
    narrow.blur.radius = 1;
    wide.blur.radius = 32;
    reportRatio(state, baking("radius32", wide), baking("radius1", narrow));
}
BENCHMARK_CAPTURE(blurRadius32Over1, terrain, Landscape::Terrain)->Apply(inRounds);
BENCHMARK_CAPTURE(blurRadius32Over1, hexTerrain, Landscape::HexTerrain)->Apply(inRounds);

void bakeMazeOverNone(benchmark::State& state) {
    const Level open = generatedLevel(Landscape::Terrain, 512), maze = withMaze(open);
    reportRatio(state, baking("maze", maze), baking("none", open));
    state.counters["barriers"] = static_cast<double>(maze.columns.barrierCount());
}
BENCHMARK(bakeMazeOverNone)->Apply(inRounds);

/// From the file's text to a graph, as when a level is opened.
void openMazeOverNone(benchmark::State& state) {
    const Level open = generatedLevel(Landscape::Terrain, 512);
    const auto opening = [](std::string name, const Level& level) {
        return Contender{std::move(name), [text = levelText(level)] {
                             const Level read = parseLevel(text, "level.cairn");
                             benchmark::DoNotOptimize(bake(read, read.agents.front()));
                         }};
    };
    reportRatio(state, opening("maze", withMaze(open)), opening("none", open));
}
BENCHMARK(openMazeOverNone)->Apply(inRounds);

#ifdef __GLIBC__
/// The most that the heap grows during a bake, sampled at each chunk and at the end.
double peakBakeMebibytes(const Level& level) {
    const auto inUse = [] {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
    };
    const double before = inUse();
    double peak = before;
    const NavGraphPtr graph =
        bake(level, level.agents.front(), [&](double /*done*/) { peak = std::max(peak, inUse()); });
    return std::max(peak, inUse()) - before;
}
#endif

void bakeTenTimesTheCells(benchmark::State& state) {
    const Level small = generatedLevel(Landscape::Terrain, 512), large = generatedLevel(Landscape::Terrain, 1619);
    reportRatio(state, baking("large", large), baking("small", small));
#ifdef __GLIBC__
    state.counters["large_MiB"] = peakBakeMebibytes(large);
    state.counters["small_MiB"] = peakBakeMebibytes(small);
    state.counters["memoryRatio"] = state.counters["large_MiB"] / state.counters["small_MiB"];
#endif
}
BENCHMARK(bakeTenTimesTheCells)->Apply(inRounds);

} // namespace
} // namespace cairn::bench
