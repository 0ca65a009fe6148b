#include "engine/authoring/checks/Finders.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

void findRouteFaults(Findings& findings) {
    for (std::size_t index = 0; index < findings.level.routes.size(); ++index) {
        report(findings.progress, index, findings.level.routes.size());
        const Route& route = findings.level.routes[index];
        const NavGraphPtr& graph = findings.baked.graphOf(route.agent);
        const std::vector<Leg>& legs = findings.report.routes[index]->legs;
        for (const Leg& leg : legs) {
            if (!leg.obstacle) continue;
            // A stop that cannot be made breaks the legs on both its sides, and is one problem.
            const Leg& before = &leg == legs.data() ? legs.back() : *(&leg - 1);
            if (&before != &leg && before.obstacle == leg.obstacle && leg.line.front() == before.line.back() &&
                leg.obstacle->spot.cell() == leg.line.front().cell() &&
                leg.line.front().cell() != leg.line.back().cell())
                continue;
            const bool broken = leg.status == RouteStatus::Broken;
            Problem problem{broken ? "broken-route" : "detour",
                            broken ? Severity::Error : Severity::Warning,
                            leg.obstacle->spot,
                            "route " + jsonString(route.name) + ": " + leg.reason(),
                            graph->agent(),
                            route.name};
            problem.fix = findings.fixFinder.forLeg(graph, route.line, leg);
            if (broken && !problem.fix) findings.explainUnreachable(problem, leg.line.front(), leg.line.back());
            findings.report.problems.push_back(std::move(problem));
        }
    }
}

} // namespace cairn
