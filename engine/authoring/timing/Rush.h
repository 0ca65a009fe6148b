#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

/// Units that set out together from around one place to another.
struct Rush {
    NavGraphPtr graph;
    Place from;
    Place to;
    LayerMask closed = 0;
    int units = 1;
    double mostSeconds = 0; ///< it is not watched for longer
    bool operator==(const Rush&) const = default;
};

struct RushOutcome {
    int started = 0; ///< fewer than the units, if there was no room for all
    int arrived = 0;
    int blocked = 0;
    double lastArrival = 0;
    std::optional<Spot> queue = {}; ///< where they waited the longest
};

/// Runs it with the crowd that a game gets.
RushOutcome runRush(const Rush& rush, const Progress& progress = {});

} // namespace cairn
