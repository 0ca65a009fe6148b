#include "editor/headless/import/Reimport.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/bench/Ratio.h"

#include <random>

namespace cairn::bench {
namespace {

/// Three layers of tiles in patches, and rectangles, polygons and lines of one to three cells across.
std::string tiledMap(int side, int shapes) {
    std::minstd_rand random(static_cast<unsigned>(side));
    const std::string size = std::to_string(side);
    std::string map = "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" + size + "' height='" +
                      size + "'><tileset firstgid='1' name='art'/>";
    for (const int layer : {0, 1, 2}) {
        map += "<layer name='layer " + std::to_string(layer) + "'><data encoding='csv'>";
        for (int index = 0; index < side * side; ++index) {
            const int patch = (index % side / 4 * 31 + index / side / 4 * 17) * (layer + 3) % 101;
            map += (index > 0 ? "," : "") + std::to_string(layer == 0 || patch < 20 ? 1 + patch : 0);
        }
        map += "</data></layer>";
    }
    map += "<objectgroup name='Collisions'>";
    constexpr std::array forms{" width='40' height='20'/>", "><polygon points='0,0 40,6 30,36 4,22'/></object>",
                               "><polyline points='0,0 0,32 32,32'/></object>"};
    for (int index = 0; index < shapes; ++index) {
        map += "<object id='" + std::to_string(index) + "' x='" + std::to_string(random() % side * 16);
        map += "' y='" + std::to_string(random() % side * 16) + "'" + forms[index % forms.size()];
    }
    return map + "</objectgroup></map>";
}

/// From the map's text to the level's.
void importShapesOverNone(benchmark::State& state) {
    const auto importing = [](std::string name, int shapes) {
        return Contender{std::move(name), [text = tiledMap(1024, shapes)] {
                             std::vector<std::string> notes;
                             benchmark::DoNotOptimize(levelText(importLevel(readSource({"map.tmx", text}), {}, notes)));
                         }};
    };
    reportRatio(state, importing("shapes", 50000), importing("none", 0));
}
BENCHMARK(importShapesOverNone)->Apply(inRounds);

} // namespace
} // namespace cairn::bench
