#pragma once

#include "engine/runtime/api/Access.h"
#include "engine/runtime/support/Progress.h"

#include <cairn/Questions.h>

namespace cairn {

/// Who asks a tool's question, and in what situation. While it stays equal, so does the answer.
struct Asker {
    NavGraphPtr graph; ///< null until it is baked
    LayerMask closed = 0;
    std::shared_ptr<const QueryConditions> conditions = {};

    Navigator navigator() const { return detail::Access::navigationOver(graph).navigator(); }
    Situation situation() const {
        return {detail::Access::doorsOf(*graph, closed), conditions ? std::optional(*conditions) : std::nullopt};
    }
    /// For a background job, whose `progress` can stop it.
    Answer answer(const Question& question, const Progress& progress) const {
        return answerTo(navigator(), question, [&] { progress(0); });
    }
    bool operator==(const Asker&) const = default;
};

inline std::vector<Spot> spotsAlong(std::span<const Waypoint> points) {
    std::vector<Spot> spots(points.size());
    std::ranges::transform(points, spots.begin(), &Waypoint::spot);
    return spots;
}

} // namespace cairn
