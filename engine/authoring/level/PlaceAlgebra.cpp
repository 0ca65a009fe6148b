#include "engine/authoring/level/PlaceAlgebra.h"

#include <tuple>

namespace cairn {

PlaceSet unitedPlaces(const PlaceSet& one, const PlaceSet& other) {
    std::vector<PlaceRun> runs(one.runs().begin(), one.runs().end());
    runs.insert(runs.end(), other.runs().begin(), other.runs().end());
    return PlaceSet(std::move(runs));
}

PlaceSet placesWithout(const PlaceSet& places, const PlaceSet& removed) {
    const auto endOf = [](const PlaceRun& run) { return run.first.x + run.count; };
    std::vector<PlaceRun> kept;
    for (const PlaceRun& run : places.runs()) {
        const Place& first = run.first;
        auto cut =
            std::ranges::upper_bound(removed.runs(), std::tuple(first.y, first.z, first.x), {},
                                     [&](const PlaceRun& at) { return std::tuple(at.first.y, at.first.z, endOf(at)); });
        int x = first.x;
        for (; cut != removed.runs().end() && cut->first.y == first.y && cut->first.z == first.z &&
               cut->first.x < endOf(run);
             ++cut) {
            if (cut->first.x > x) kept.push_back({{x, first.y, first.z}, cut->first.x - x});
            x = endOf(*cut);
        }
        if (x < endOf(run)) kept.push_back({{x, first.y, first.z}, endOf(run) - x});
    }
    return PlaceSet(std::move(kept));
}

PlaceSet mergedPlaces(const PlaceSet& base, const PlaceSet& ours, const PlaceSet& theirs) {
    return unitedPlaces(placesWithout(ours, placesWithout(base, theirs)), placesWithout(theirs, base));
}

std::span<const PlaceRun> runsInRows(std::span<const PlaceRun> runs, int top, int bottom) {
    const auto rowOf = [](const PlaceRun& run) { return run.first.y; };
    const auto first = std::ranges::lower_bound(runs, top, {}, rowOf);
    return {first, std::ranges::lower_bound(first, runs.end(), bottom, {}, rowOf)};
}

void extendRuns(std::vector<PlaceRun>& runs, const Place& place) {
    if (!runs.empty() &&
        Place{runs.back().first.x + runs.back().count, runs.back().first.y, runs.back().first.z} == place)
        ++runs.back().count;
    else
        runs.push_back({place});
}

} // namespace cairn
