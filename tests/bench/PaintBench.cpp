#include "editor/headless/render/top/TopRenderer.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"

namespace cairn::bench {
namespace {

/// Every tile of a window in the middle of the level, as after opening it or zooming.
Contender paintingWindow(const std::string& name, const Level& level, double scale) {
    return {name, [scene = Scene{std::make_shared<const Level>(level), {}, 0, {}}, scale] {
                constexpr int tile = 256;
                QImage image(tile, tile, QImage::Format_RGB32);
                const QPointF middle = QPointF(scene.level->grid.width, scene.level->grid.height) * scale / 2;
                for (int y = 0; y < 3; ++y)
                    for (int x = 0; x < 5; ++x)
                        renderTop(scene, image, image.rect(), scale, QPointF(2.5 - x, 1.5 - y) * tile - middle);
                benchmark::DoNotOptimize(image.constBits());
            }};
}

/// The argument is in eighths of a pixel to a cell. At 11 the level fits the window.
void paintMazeOverNone(benchmark::State& state) {
    const Level open = generatedLevel(Landscape::Terrain, 512);
    const double scale = static_cast<double>(state.range(0)) / 8;
    reportRatio(state, paintingWindow("maze", withMaze(open), scale), paintingWindow("none", open, scale));
}
BENCHMARK(paintMazeOverNone)->ArgName("eighths")->ArgsProduct({{4, 11, 28, 40, 80, 192}})->Apply(inRounds);

} // namespace
} // namespace cairn::bench
