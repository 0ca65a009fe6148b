#include "engine/bake/Bake.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"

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

} // namespace
} // namespace cairn::bench
