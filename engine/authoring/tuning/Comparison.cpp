#include "engine/authoring/tuning/Comparison.h"

#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/authoring/tuning/Trips.h"
#include "engine/runtime/search/PathSearch.h"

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

/// From the older level's cells to the newer one's.
Cell shiftBetween(const Measured& older, const Measured& newer) {
    const Margins was = older.baked.level->resized, now = newer.baked.level->resized;
    return {now.left - was.left, now.top - was.top};
}

void timeChecks(Measured& measured, const Progress& progress) {
    const Level& level = *measured.baked.level;
    const ByIdentity markers(level.markers);
    AStar scratch;
    for (std::size_t index = 0; index < level.checks.size(); ++index) {
        const Check& check = level.checks[index];
        const std::size_t agent = level.agentIndex(check.agent);
        const NavGraph& graph = *measured.baked.graphs[agent];
        if (!check.reachable) continue;
        const PathQuery query{.from = placeOf(check.from, markers),
                              .to = placeOf(check.to, markers),
                              .closed = layersClosedBy(check, graph)};
        PathResult found = runInSlices(PathSearch(graph, query, scratch), progress, index, level.checks.size());
        std::optional<double> seconds = measured.report.checks[index].seconds;
        if (!check.maxSeconds && found.hasPath()) seconds = Timeline(graph, found.smooth).seconds();
        // A crowd that was not watched to its end has no time, but it has a way.
        if (seconds || !found.hasPath())
            measured.times.push_back(
                {"check " + check.id, {"check " + excerpt(check.name), agent, seconds, std::move(found.smooth)}});
    }
}

void timeTrips(Measured& measured, const Progress& progress) {
    const Level& level = *measured.baked.level;
    if (!whyTooManyTrips(level).empty()) return;
    const std::size_t agents = level.agents.size();
    for (std::size_t agent = 0; agent < agents; ++agent) {
        for (Trip& trip : findTrips(measured.baked, agent, partOf(progress, agent, agents))) {
            const Marker &spawn = level.markers[trip.spawn], &goal = level.markers[trip.goal];
            const std::string title = (agents > 1 ? printable(level.agents[agent].name) + "'s" : "the") +
                                      " trip from " + excerpt(spawn.name) + " to " + excerpt(goal.name);
            measured.times.push_back(
                {"trip " + jsonString(level.agents[agent].id) + jsonString(spawn.id) + jsonString(goal.id),
                 {title, agent, trip.seconds, std::move(trip.way), true}});
        }
    }
}

int surfacesInReach(const Survey& survey, Cell cell) {
    const NavGraph& graph = survey.graph();
    int count = 0;
    for (int floor = graph.grid().contains(cell) ? graph.floorCount(cell) : 0; floor-- > 0;) {
        const NodeId node = nodeId(cell, floor);
        count += graph.stands(node) && isInReach(survey, node) ? 1 : 0;
    }
    return count;
}

} // namespace

Measured measure(const BakedLevel& baked, const Progress& progress, const LevelReport& earlier) {
    Measured measured{baked, checkLevel(baked, stage(progress, 0, 0.5), earlier), {}};
    const Level& level = *baked.level;
    for (std::size_t index = 0; index < level.routes.size(); ++index) {
        const RouteResult& result = *measured.report.routes[index];
        const std::size_t agent = level.agentIndex(level.routes[index].agent);
        const std::optional<double> seconds = result.status == RouteStatus::Broken
                                                  ? std::nullopt
                                                  : std::optional(Timeline(*baked.graphs[agent], result).seconds());
        measured.times.push_back({"route " + level.routes[index].id,
                                  {"route " + excerpt(level.routes[index].name), agent, seconds, result.smooth}});
    }
    timeChecks(measured, stage(progress, 0.5, 0.7));
    timeTrips(measured, stage(progress, 0.7, 1));
    return measured;
}

std::string TimeChange::message() const {
    if (!after.seconds) return after.title + " has no way; it took " + secondsText(before.seconds.value_or(0));
    return after.title + " takes " + secondsText(*after.seconds) +
           (before.seconds ? ", not " + secondsText(*before.seconds) : "; it had no way");
}

std::vector<TimeChange> timeChanges(const Measured& older, const Measured& newer) {
    const std::map<std::string, Measured::Timed> earlier(older.times.begin(), older.times.end());
    const Cell shift = shiftBetween(older, newer);
    const auto shown = [](const Measured::Timed& timed) {
        return timed.seconds ? secondsText(*timed.seconds) : std::string();
    };
    std::vector<TimeChange> changes;
    for (const auto& [key, now] : newer.times) {
        const auto was = earlier.find(key);
        if (was == earlier.end() || shown(was->second) == shown(now)) continue;
        for (Spot& point : changes.emplace_back(TimeChange{was->second, now}).before.way.points)
            point = {point.x + shift.x, point.y + shift.y, point.z};
    }
    std::ranges::stable_sort(changes, std::greater(), [](const TimeChange& change) {
        constexpr double never = 1e18;
        return std::abs(change.after.seconds.value_or(never) - change.before.seconds.value_or(never));
    });
    return changes;
}

GroundChange groundChange(const Measured& older, const Measured& newer, std::size_t agent, const Progress& progress) {
    const Level &was = *older.baked.level, &now = *newer.baked.level;
    const Agent* same = findById(was.agents, now.agents[agent].id);
    const Survey& before =
        *older.report.surveys[same ? same - was.agents.data() : was.agentIndex(now.agents[agent].name)];
    const Cell shift = shiftBetween(older, newer);
    GroundChange change;
    now.grid.bounds().forEach([&](Cell cell) {
        if (cell.x == 0) report(progress, cell.y, now.grid.height);
        const int more = surfacesInReach(*newer.report.surveys[agent], cell) -
                         surfacesInReach(before, {cell.x - shift.x, cell.y - shift.y});
        if (more != 0) (more > 0 ? change.gained : change.lost).insert(cell);
    });
    return change;
}

std::vector<LevelChange> verdictChanges(const Measured& olderOne, const Measured& newerOne) {
    const Level &older = *olderOne.baked.level, &newer = *newerOne.baked.level;
    const LevelReport &before = olderOne.report, &after = newerOne.report;
    std::vector<LevelChange> changes;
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
    return changes;
}

std::vector<LevelChange> diffLevels(Level older, Level newer) {
    giveIds(older);
    giveIds(newer);
    std::vector<LevelChange> changes = changesBetween(older, newer);
    if (changes.empty() ||
        (newer.routes.empty() && newer.checks.empty() && std::ranges::none_of(newer.markers, isKeyOrGoal)))
        return changes;
    const Measured before = measure(bakeAll(std::make_shared<const Level>(std::move(older))));
    const Measured after = measure(bakeAll(std::make_shared<const Level>(std::move(newer))));
    std::ranges::move(verdictChanges(before, after), std::back_inserter(changes));
    for (const TimeChange& change : timeChanges(before, after)) {
        // A route or check that has lost or found its way is named above.
        if (change.before.seconds.has_value() != change.after.seconds.has_value() && !change.after.isTrip) continue;
        const bool isSlower =
            !change.after.seconds || (change.before.seconds && change.after.seconds > change.before.seconds);
        changes.push_back({isSlower ? "slower" : "faster", change.message()});
    }
    return changes;
}

} // namespace cairn
