#include "engine/authoring/checks/VerdictDiff.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/merge/FieldText.h"

namespace cairn {
namespace {

bool isKeyOrGoal(const Marker& marker) {
    return !marker.opens.empty() || marker.kind == "goal";
}

void diffReach(const Level& older, const LevelReport& before, const Level& newer, const LevelReport& after,
               std::vector<LevelChange>& changes) {
    const auto outOfReach = [](const LevelReport& report) {
        std::map<std::string, std::string> messages; // by marker's name
        for (const Problem& problem : report.problems)
            if (problem.kind == "out-of-reach") messages.emplace(problem.subject, problem.message);
        return messages;
    };
    const auto was = outOfReach(before), now = outOfReach(after);
    const ByIdentity<Marker> oldMarkers(older.markers);
    for (const Marker& marker : newer.markers) {
        const Marker* old = oldMarkers.like(marker);
        const bool wasOut = old && was.contains(old->name);
        if (const auto out = now.find(marker.name); out != now.end() && !wasOut)
            changes.push_back({"broke", out->second});
        else if (out == now.end() && wasOut && isKeyOrGoal(marker))
            changes.push_back({"mended", subjectText(marker) + " can now be reached"});
    }
}

void diffVerdicts(const Level& older, const Level& newer, std::vector<LevelChange>& changes) {
    if (newer.routes.empty() && newer.checks.empty() && std::ranges::none_of(newer.markers, isKeyOrGoal)) return;
    const LevelReport before = checkLevel(bakeAll(std::make_shared<const Level>(older)));
    const LevelReport after = checkLevel(bakeAll(std::make_shared<const Level>(newer)));
    const ByIdentity<Route> oldRoutes(older.routes);
    const ByIdentity<Check> oldChecks(older.checks);
    for (std::size_t index = 0; index < newer.routes.size(); ++index) {
        const Route* old = oldRoutes.like(newer.routes[index]);
        const RouteStatus was = old ? before.routes[old - older.routes.data()]->status : RouteStatus::Ok;
        const RouteResult& now = *after.routes[index];
        if (was == now.status) continue;
        std::string message = "route " + excerpt(newer.routes[index].name) + " is now ";
        message += now.status == RouteStatus::Detour ? "a detour" : nameIn(routeStatusNames, now.status);
        if (const Leg* leg = now.worstLeg()) message += ": " + leg->reason();
        changes.push_back({now.status > was ? "broke" : "mended", message});
    }
    for (std::size_t index = 0; index < newer.checks.size(); ++index) {
        const Check* old = oldChecks.like(newer.checks[index]);
        const CheckResult& now = after.checks[index];
        if (now.passed == (!old || before.checks[old - older.checks.data()].passed)) continue;
        changes.push_back(
            {now.passed ? "mended" : "broke", "check " + excerpt(newer.checks[index].name) +
                                                  (now.passed ? " now passes" : " now fails: " + now.reason)});
    }
    diffReach(older, before, newer, after, changes);
}

} // namespace

std::vector<LevelChange> diffLevels(Level older, Level newer) {
    giveIds(older);
    giveIds(newer);
    std::vector<LevelChange> changes = changesBetween(older, newer);
    if (!changes.empty()) diffVerdicts(older, newer, changes);
    return changes;
}

} // namespace cairn
