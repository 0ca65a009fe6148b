#pragma once

// Sets of places, combined run by run. Two places are the same only if they give the same height, or none.

#include "engine/authoring/level/PlaceSet.h"

namespace cairn {

PlaceSet unitedPlaces(const PlaceSet& one, const PlaceSet& other);
PlaceSet placesWithout(const PlaceSet& places, const PlaceSet& removed);
/// Ours, with what they added to `base` and without what they removed from it.
PlaceSet mergedPlaces(const PlaceSet& base, const PlaceSet& ours, const PlaceSet& theirs);

/// Those of some runs, in a set's order, that lie in the rows from `top` up to but not including `bottom`.
std::span<const PlaceRun> runsInRows(std::span<const PlaceRun> runs, int top, int bottom);

/// Adds a place to runs that are gathered from left to right.
void extendRuns(std::vector<PlaceRun>& runs, const Place& place);

template <class Keep>
PlaceSet placesWhere(const PlaceSet& places, Keep keep) {
    std::vector<PlaceRun> kept;
    places.forEach([&](const Place& place) {
        if (keep(place)) extendRuns(kept, place);
    });
    return PlaceSet(std::move(kept));
}

} // namespace cairn
