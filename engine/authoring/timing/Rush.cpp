#include "engine/authoring/timing/Rush.h"

#include "engine/runtime/api/Access.h"

#include <cairn/Crowd.h>

namespace cairn {

RushOutcome runRush(const Rush& rush, const Progress& progress) {
    constexpr int stepsASecond = 30;
    const Navigation navigation = detail::Access::navigationOver(rush.graph);
    Crowd crowd(navigation);
    crowd.setSituation({detail::Access::doorsOf(*rush.graph, rush.closed)});
    RushOutcome outcome;
    try {
        for (; outcome.started < rush.units; ++outcome.started)
            crowd.moveTo(crowd.add({}, rush.from), rush.to);
    } catch (const std::length_error&) {
        return outcome;
    }
    std::map<Spot, int> waits;
    const auto steps = static_cast<int>(std::ceil(rush.mostSeconds * stepsASecond));
    for (int step = 1; step <= steps && outcome.arrived + outcome.blocked < rush.units; ++step) {
        report(progress, outcome.arrived, rush.units);
        for (const UnitEvent& event : crowd.step(1.0 / stepsASecond)) {
            if (event.kind != UnitEventKind::Arrived) continue;
            ++outcome.arrived;
            outcome.lastArrival = static_cast<double>(step) / stepsASecond;
        }
        if (step % stepsASecond != 0) continue;
        outcome.blocked = 0;
        for (const UnitPose& pose : crowd.poses()) {
            outcome.blocked += pose.state == UnitState::Blocked ? 1 : 0;
            if (const auto surface =
                    pose.state == UnitState::Queuing ? navigation.navigator().surfaceAt(pose.position) : std::nullopt)
                ++waits[surface->spot];
        }
    }
    if (!waits.empty())
        outcome.queue = std::ranges::max_element(waits, {}, [](const auto& wait) { return wait.second; })->first;
    return outcome;
}

} // namespace cairn
