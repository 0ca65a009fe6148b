#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/search/WhyNoWay.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

void findFailedChecks(Findings& findings) {
    AStar scratch;
    const ByIdentity markers(findings.level.markers);
    for (const Check& check : findings.level.checks) {
        const Survey& survey = *findings.report.surveys[findings.level.agentIndex(check.agent)];
        const NavGraph& graph = survey.graph();
        const Place start = placeOf(check.from, markers), end = placeOf(check.to, markers);
        const NodeId from = graph.nodeAt(start), to = graph.nodeAt(end);
        LayerMask closed = 0;
        for (const std::string& layer : check.closed)
            closed |= graph.layerNamed(layer);
        const bool stand = from != noNode && to != noNode, joined = stand && survey.regions()->connects(from, to);
        // Only a cost, a door or a way that should not be there needs a search.
        if (check.reachable && !check.maxCost && closed == 0 && joined) {
            findings.report.checks.push_back({true, {}});
            continue;
        }
        const PathQuery query{.from = start, .to = end, .closed = closed, .smooth = false};
        const OpenGraph view = viewOf(graph, query);
        PathResult result;
        if (stand && !joined && view.isOpen(from) && view.isOpen(to))
            result.reason = whyNoWay(view, query);
        else
            result = runInSlices(PathSearch(graph, query, scratch), findings.progress, findings.report.checks.size(),
                                 findings.level.checks.size());
        const bool reached = result.status == PathStatus::Ok;
        const std::string cost = numberText(costValue(result.path.cost));
        Problem problem{"failed-check",
                        Severity::Error,
                        findings.level.spotOf(result.status == PathStatus::StartBlocked ? start : end),
                        {},
                        graph.agent(),
                        check.name};
        if (reached != check.reachable)
            problem.message = reached ? "there is a way, at a cost of " + cost : result.reason;
        else if (reached && check.maxCost && result.path.cost > toCost(*check.maxCost))
            problem.message = "the cheapest way costs " + cost + ", more than " + numberText(*check.maxCost);
        if (check.reachable && result.status == PathStatus::Unreachable)
            findings.explainUnreachable(problem, start, end);

        findings.report.checks.push_back({problem.message.empty(), problem.message});
        if (problem.message.empty()) continue;
        problem.message = "check " + jsonString(check.name) + ": " + problem.message;
        if (reached) problem.ways = {result.path};
        findings.report.problems.push_back(std::move(problem));
    }
}

} // namespace cairn
