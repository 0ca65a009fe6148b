#include "editor/headless/render/painters/SearchedCells.h"
#include "engine/authoring/bake/Bake.h"
#include "tests/bench/GeneratedLevel.h"

#include <benchmark/benchmark.h>

namespace cairn::bench {
namespace {

/// One frame of a search that visited about a million cells. The argument is pixels to a cell.
void paintFlood(benchmark::State& state) {
    const Scene scene{std::make_shared<const Level>(generatedLevel(Landscape::HexTerrain, 1024)), {}, 0, {}};
    const NavGraphPtr graph = bake(*scene.level, scene.level->agents.front());
    std::vector<Spot> spots;
    graph->forEachNode([&](NodeId node) { spots.push_back(graph->spot(node)); });
    const SearchedCells searched(spots);
    QImage image(1024, 668, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const TopProjection view(scene, static_cast<double>(state.range(0)), {}, image.rect());
    while (state.KeepRunning())
        searched.paint(painter, view, QColor(0, 0, 0, 100));
}
BENCHMARK(paintFlood)->Arg(1)->Arg(4)->Arg(14)->Iterations(20)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cairn::bench
