#include "engine/checks/LevelReport.h"

#include "engine/io/Text.h"
#include "engine/search/PathSearch.h"

namespace cairn {
namespace {

template <class Job>
auto runInSlices(Job job, const Progress& progress, std::size_t done, std::size_t total) {
    do {
        report(progress, done, total);
    } while (!job.advance(1 << 14));
    return job.takeResult();
}

CheckResult judgeCheck(const Check& check, const PathResult& result) {
    const bool reached = result.status == PathStatus::Ok;
    const std::string cost = numberText(costValue(result.path.cost));
    if (reached != check.reachable) return {false, reached ? "there is a way, at a cost of " + cost : result.reason};
    if (reached && check.maxCost && result.path.cost > toCost(*check.maxCost))
        return {false, "the cheapest way costs " + cost + ", more than " + numberText(*check.maxCost)};
    return {true, {}};
}

void addPlacesOffTheMap(const Level& level, std::vector<Problem>& problems) {
    const auto look = [&](const char* noun, const std::string& name, const Place& place) {
        if (level.grid.contains(place.cell())) return;
        problems.push_back({"off-map", Severity::Warning, level.spotOf(place),
                            noun + (" " + jsonString(name)) + ": " + cellText(place.cell()) + " is off the map"});
    };
    for (const Route& route : level.routes)
        for (const Place& point : route.line.points)
            look("route", route.name, point);
    for (const Marker& marker : level.markers)
        look("marker", marker.name, marker.place);
    for (const Link& link : level.links)
        for (const Place& end : {link.from, link.to})
            look("link", link.name, end);
    for (const Check& check : level.checks)
        for (const Place& end : {check.from, check.to})
            look("check", check.name, end);
}

} // namespace

LevelReport checkLevel(const BakedLevel& baked, const Progress& progress) {
    const Level& level = *baked.level;
    const std::size_t total = level.routes.size() + level.checks.size();
    std::size_t done = 0;
    LevelReport result;
    AStar scratch;
    for (const Route& route : level.routes) {
        result.routes.push_back(std::make_shared<const RouteResult>(
            runInSlices(RouteSolver(*baked.graphOf(route.agent), {route.line}, scratch), progress, done++, total)));
        for (const Leg& leg : result.routes.back()->legs) {
            if (!leg.obstacle) continue;
            const bool broken = leg.status == RouteStatus::Broken;
            result.problems.push_back({broken ? "broken-route" : "detour", broken ? Severity::Error : Severity::Warning,
                                       leg.obstacle->spot, "route " + jsonString(route.name) + ": " + leg.reason()});
        }
    }
    for (const Check& check : level.checks) {
        const PathQuery query{.from = check.from, .to = check.to, .smooth = false};
        const CheckResult& verdict = result.checks.emplace_back(judgeCheck(
            check, runInSlices(PathSearch(*baked.graphOf(check.agent), query, scratch), progress, done++, total)));
        if (!verdict.passed)
            result.problems.push_back({"failed-check", Severity::Error, level.spotOf(check.to),
                                       "check " + jsonString(check.name) + ": " + verdict.reason});
    }
    addPlacesOffTheMap(level, result.problems);
    std::ranges::stable_sort(result.problems, {}, &Problem::severity);
    return result;
}

} // namespace cairn
