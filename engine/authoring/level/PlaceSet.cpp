#include "engine/authoring/level/PlaceSet.h"

#include <tuple>

namespace cairn {

PlaceSet::PlaceSet(std::vector<PlaceRun> runs) {
    std::ranges::sort(runs, {}, [](const PlaceRun& run) { return std::tie(run.first.y, run.first.z, run.first.x); });
    std::vector<PlaceRun> joined;
    for (const PlaceRun& run : runs)
        append(joined, run);
    runs_ = std::make_shared<const std::vector<PlaceRun>>(std::move(joined));
}

PlaceSet PlaceSet::of(std::span<const Place> places) {
    std::vector<PlaceRun> runs;
    for (const Place& place : places)
        append(runs, {place});
    return PlaceSet(std::move(runs));
}

std::size_t PlaceSet::size() const {
    std::size_t count = 0;
    for (const PlaceRun& run : runs())
        count += run.count;
    return count;
}

void PlaceSet::append(std::vector<PlaceRun>& runs, const PlaceRun& run) {
    if (!runs.empty() && runs.back().first.y == run.first.y && runs.back().first.z == run.first.z) {
        PlaceRun& last = runs.back();
        if (const std::int64_t along = std::int64_t{run.first.x} - last.first.x; along >= 0 && along <= last.count) {
            last.count = std::max(last.count, static_cast<int>(along) + run.count);
            return;
        }
    }
    runs.push_back(run);
}

} // namespace cairn
