#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/checks/SolveRoutes.h"
#include "engine/authoring/level/TerrainTable.h"

namespace cairn {
namespace {

/// Whether two agents can make the same moves everywhere, whatever they pay for them.
bool haveSameWays(const BakedLevel& baked, std::size_t one, std::size_t other) {
    const auto blocked = [&](std::size_t agent) {
        return TerrainTable(*baked.level, baked.level->agents[agent]).blockedLayers();
    };
    const NavGraph &first = *baked.graphs[one], &second = *baked.graphs[other];
    return hasSameMoves(first.mobility(), second.mobility()) && first.parts().links == second.parts().links &&
           blocked(one) == blocked(other);
}

bool hasRouteOrCheck(const Level& level, std::size_t agent) {
    const auto isIts = [&](const auto& item) { return std::cmp_equal(level.agentIndex(item.agent), agent); };
    return std::ranges::any_of(level.routes, isIts) || std::ranges::any_of(level.checks, isIts);
}

std::vector<std::shared_ptr<const Survey>> surveyAgents(const BakedLevel& baked, bool onlyErrors,
                                                        const Progress& progress, const LevelReport& earlier) {
    std::vector<std::shared_ptr<const Survey>> surveys;
    for (const NavGraphPtr& graph : baked.graphs) {
        const std::size_t agent = surveys.size();
        if (onlyErrors && !hasRouteOrCheck(*baked.level, agent)) {
            surveys.emplace_back();
            continue;
        }
        const auto known = std::ranges::find_if(
            earlier.surveys, [&](const auto& survey) { return survey && survey->isOf(graph, *baked.level); });
        if (known != earlier.surveys.end()) {
            surveys.push_back(*known);
            continue;
        }
        std::size_t same = 0;
        while (same < agent && !(surveys[same] && haveSameWays(baked, same, agent)))
            ++same;
        const Progress part = partOf(progress, agent, baked.graphs.size());
        surveys.push_back(same < agent ? std::make_shared<const Survey>(graph, *surveys[same])
                                       : std::make_shared<const Survey>(graph, *baked.level, part));
    }
    return surveys;
}

bool namesIt(const Intended& mark, const Problem& problem) {
    return mark.kind == problem.kind && mark.agent == problem.agent && mark.subject == problem.subject;
}

void applyIntentions(const Level& level, std::vector<Problem>& problems) {
    for (Problem& problem : problems) {
        if (!problem.subject.empty() && problem.severity != Severity::Error)
            problem.intended =
                std::ranges::any_of(level.intended, [&](const Intended& mark) { return namesIt(mark, problem); });
        if (problem.intended) problem.severity = Severity::Info;
    }
}

LevelReport reportOn(const BakedLevel& baked, bool onlyErrors, const Progress& progress, const LevelReport& earlier) {
    const Level& level = *baked.level;
    LevelReport result;
    result.surveys = surveyAgents(baked, onlyErrors, stage(progress, 0, 0.5), earlier);
    result.routes = solveRoutes(baked, stage(progress, 0.5, 0.7), earlier, result.surveys);

    // The worst come first, so that they are the ones to get quick fixes.
    constexpr std::array finders{findMergeConflicts, findFailedChecks, findRouteFaults,  findOutOfReach,
                                 findIdleKeys,       findMisfitFields, findStrayPlaces,  findOutdatedCopies,
                                 findTraps,          findIslands,      findBlurredRoutes};
    constexpr std::size_t findersOfErrors = 3;
    const std::size_t count = onlyErrors ? findersOfErrors : finders.size();
    result.mission.zones = earlier.mission.zones;
    result.rushes = earlier.rushes;
    Findings findings{baked, level, result, FixFinder(level)};
    for (std::size_t index = 0; index < count; ++index) {
        findings.progress = partOf(stage(progress, 0.7, 1), index, count);
        finders[index](findings);
    }
    applyIntentions(level, result.problems);
    std::ranges::stable_sort(result.problems, {}, [](const Problem& problem) {
        return std::tie(problem.severity, problem.intended, problem.kind, problem.agent);
    });
    return result;
}

} // namespace

void Findings::explainUnreachable(Problem& problem, const Place& from, const Place& to) {
    const NavGraphPtr& graph = baked.graphOf(problem.agent);
    const Survey& survey = *report.surveys[level.agentIndex(problem.agent)];
    const NodeId start = graph->nodeAt(from), goal = graph->nodeAt(to);
    // Where a door or a stop is the cause, no new move would help.
    if (start == noNode || goal == noNode || survey.regions()->connects(start, goal)) return;
    const auto miss = survey.closestMove(start, goal);
    if (!miss) return;
    if (const std::string cause = survey.causeOf(*miss); !problem.message.ends_with(cause))
        problem.message += ". Closest way: " + cause;
    if (problem.kind == "failed-check")
        problem.spot = level.spotOf({cellOf(miss->to).x, cellOf(miss->to).y, graph->spot(miss->to).z});
    if (survey.regions()->connects(miss->to, goal)) problem.fix = fixFinder.forMiss(graph, *miss);
}

LevelReport checkLevel(const BakedLevel& baked, const Progress& progress, const LevelReport& earlier) {
    return reportOn(baked, false, progress, earlier);
}

LevelReport checkForErrors(const BakedLevel& baked, const Progress& progress) {
    return reportOn(baked, true, progress, {});
}

void setIntended(Level& level, const LevelReport& report, const Problem& problem, bool intended) {
    const auto samePocket = [&](const Place& place) {
        const Survey& survey = *report.surveys[level.agentIndex(problem.agent)];
        const NodeId marked = survey.graph().nodeAt(place);
        if (marked == noNode) return false;
        const Regions& regions = *survey.regions();
        const RegionId one = regions.of(marked), other = regions.of(survey.graph().nodeAt(placeOf(problem.spot)));
        return problem.kind == "island" ? regions.all()[one].island == regions.all()[other].island : one == other;
    };
    std::erase_if(level.intended, [&](const Intended& mark) {
        return namesIt(mark, problem) && (!mark.subject.empty() || samePocket(mark.place));
    });
    if (intended) level.intended.push_back(problem.asIntended());
}

} // namespace cairn
