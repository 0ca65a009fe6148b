#include "engine/authoring/export/Export.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"
#include "tests/bench/Reachable.h"
#include "tests/support/Scratch.h"

#include <cairn/Navigation.h>
#include <nlohmann/json.hpp>

namespace cairn::bench {
namespace {

struct ExportedLevel {
    ExportedLevel(Landscape landscape, int side)
        : baked(bakeAll(std::make_shared<const Level>(generatedLevel(landscape, side)))) {}

    std::filesystem::path write(const std::string& name) const {
        ExportJob{.level = baked.level, .file = folder / name, .force = true, .baked = baked}.run();
        return folder / name;
    }

    test::Scratch folder;
    BakedLevel baked;
};

/// Both read a file that the system has cached. The binary's time ends with a smoothed path between two random places,
/// another pair each round; the JSON's ends with a tree, whose freeing is not counted.
void parseJsonOverFirstPath(benchmark::State& state, Landscape landscape) {
    const ExportedLevel level(landscape, 1024);
    const auto json = level.write("level.json"), binary = level.write("level.cairnnav");
    const std::vector<PathQuery> queries = reachableQueries(*level.baked.graphs[0], state.max_iterations, 1024);
    auto query = queries.begin();
    nlohmann::json tree;
    const auto firstPath = [&] {
        if (Navigation::open(binary).navigator().findPath(query->from, query->to).status != PathStatus::Ok)
            state.SkipWithError("no path");
        ++query;
    };
    reportRatio(state, {"json", [&] { tree = nlohmann::json::parse(readBytes(json)); }, [&] { tree = {}; }},
                {"binary", firstPath});
    state.counters["binary_MiB"] = static_cast<double>(file_size(binary)) / (1 << 20);
    state.counters["size_over_json"] = static_cast<double>(file_size(binary)) / static_cast<double>(file_size(json));
}
BENCHMARK_CAPTURE(parseJsonOverFirstPath, plain, Landscape::Plain)->Apply(inRounds);
BENCHMARK_CAPTURE(parseJsonOverFirstPath, terrain, Landscape::Terrain)->Apply(inRounds);
BENCHMARK_CAPTURE(parseJsonOverFirstPath, hexTerrain, Landscape::HexTerrain)->Apply(inRounds);

} // namespace
} // namespace cairn::bench
