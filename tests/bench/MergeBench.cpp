#include "engine/authoring/level/Identity.h"
#include "engine/authoring/merge/Merge.h"
#include "engine/authoring/tuning/Comparison.h"
#include "tests/bench/Ratio.h"

namespace cairn::bench {
namespace {

/// We rename every third marker and they move every second. Each side adds a tenth more, under the same names.
std::array<Level, 3> threeVersions(int markers) {
    Level base(Grid{Shape::Square8, 200, 200}, {groundSpan(0)});
    for (int index = 0; index < markers; ++index)
        base.markers.push_back({"marker " + std::to_string(index), "", {index % 200, index / 200}});
    giveIds(base);
    Level ours = base, theirs = base;
    for (int index = 0; index < markers; ++index) {
        if (index % 3 == 0) ours.markers[index].name += " renamed";
        if (index % 2 == 0) ++theirs.markers[index].place.y;
        if (index % 10 != 0) continue;
        ours.markers.push_back({"new " + std::to_string(index), "", {1, 1}});
        theirs.markers.push_back({"new " + std::to_string(index), "", {2, 2}});
    }
    return {base, ours, theirs};
}

void mergeTenTimesTheObjects(benchmark::State& state) {
    const auto merging = [](int markers) {
        return
            [sides = threeVersions(markers)] { benchmark::DoNotOptimize(mergeLevels(sides[0], sides[1], sides[2])); };
    };
    reportRatio(state, {"20000", merging(20000)}, {"2000", merging(2000)});
}

void diffTenTimesTheObjects(benchmark::State& state) {
    const auto comparing = [](int markers) {
        return [sides = threeVersions(markers)] { benchmark::DoNotOptimize(diffLevels(sides[1], sides[2])); };
    };
    reportRatio(state, {"20000", comparing(20000)}, {"2000", comparing(2000)});
}

BENCHMARK(mergeTenTimesTheObjects)->Apply(inRounds);
BENCHMARK(diffTenTimesTheObjects)->Apply(inRounds);

} // namespace
} // namespace cairn::bench
