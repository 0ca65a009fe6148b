#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/search/WhyNoWay.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// Empty if all arrived in time.
std::string whyTooSlow(const Check& check, const Rush& rush, const RushOutcome& outcome) {
    const std::string limit = numberText(check.maxSeconds.value_or(0)) + " s", units = counted(check.units, "unit");
    if (outcome.started < check.units)
        return "there is room for only " + std::to_string(outcome.started) + " of " + units + " round its start";
    if (outcome.arrived == check.units && outcome.lastArrival <= check.maxSeconds) return {};
    const std::string queue = outcome.queue ? "; they queue at " + cellText(outcome.queue->cell()) : "";
    if (outcome.arrived == check.units)
        return (check.units == 1 ? "it takes " : units + " take ") + secondsText(outcome.lastArrival) + ", more than " +
               limit + queue;
    if (outcome.blocked > 0) return std::to_string(outcome.blocked) + " of " + units + " cannot get through" + queue;
    return std::to_string(outcome.arrived) + " of " + units + " arrived in " + secondsText(rush.mostSeconds) +
           ", and the limit is " + limit + queue;
}

} // namespace

void findFailedChecks(Findings& findings) {
    const auto earlierRushes = std::exchange(findings.report.rushes, {});
    AStar scratch;
    const ByIdentity markers(findings.level.markers);
    for (const Check& check : findings.level.checks) {
        const Survey& survey = *findings.report.surveys[findings.level.agentIndex(check.agent)];
        const NavGraph& graph = survey.graph();
        const Place start = placeOf(check.from, markers), end = placeOf(check.to, markers);
        const NodeId from = graph.nodeAt(start), to = graph.nodeAt(end);
        const LayerMask closed = layersClosedBy(check, graph);
        const bool stand = from != noNode && to != noNode, joined = stand && survey.regions()->connects(from, to);
        // Only a limit, a door or a way that should not be there needs a search.
        if (check.reachable && !check.maxCost && !check.maxSeconds && closed == 0 && joined) {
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

        std::optional<double> seconds;
        if (reached && problem.message.empty() && check.maxSeconds) {
            // Watched past the limit, to tell by how much it is missed.
            const Rush rush{
                findings.baked.graphOf(graph.agent()), start, end, closed, check.units, 2 * *check.maxSeconds + 30};
            const auto known = std::ranges::find(earlierRushes, rush, &std::pair<Rush, RushOutcome>::first);
            const Progress part =
                partOf(findings.progress, findings.report.checks.size(), findings.level.checks.size());
            const RushOutcome outcome = known != earlierRushes.end() ? known->second : runRush(rush, part);
            findings.report.rushes.emplace_back(rush, outcome);
            problem.message = whyTooSlow(check, rush, outcome);
            problem.spot = outcome.queue.value_or(problem.spot);
            if (outcome.arrived == check.units) seconds = outcome.lastArrival;
        }

        findings.report.checks.push_back({problem.message.empty(), problem.message, seconds});
        if (problem.message.empty()) continue;
        problem.message = "check " + jsonString(check.name) + ": " + problem.message;
        if (reached) problem.ways = {result.path};
        findings.report.problems.push_back(std::move(problem));
    }
}

} // namespace cairn
