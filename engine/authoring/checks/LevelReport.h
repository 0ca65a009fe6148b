#pragma once

#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/checks/Mission.h"
#include "engine/authoring/checks/Problem.h"
#include "engine/authoring/timing/Rush.h"
#include "engine/runtime/route/RouteSolver.h"

namespace cairn {

class Survey;

struct CheckResult {
    bool passed = false;
    std::string reason;                 ///< why it failed
    std::optional<double> seconds = {}; ///< with a time limit, when the last unit arrived
};

/// The verdicts on one level. Routes, checks and surveys are in the order of the level's routes, checks and agents.
struct LevelReport {
    std::vector<std::shared_ptr<const RouteResult>> routes;
    std::vector<CheckResult> checks;
    std::vector<std::shared_ptr<const Survey>> surveys;
    /// The worst first and the intended last. Those of one kind and agent stand together, the largest first.
    std::vector<Problem> problems;
    Mission mission = {};
    std::vector<std::pair<Rush, RushOutcome>> rushes = {}; ///< so that the next report need not run them again

    std::size_t count(Severity severity) const {
        return std::ranges::equal_range(problems, severity, {}, &Problem::severity).size();
    }
    /// No errors; and if `strict`, no warnings either.
    bool passes(bool strict = false) const {
        return count(Severity::Error) == 0 && (!strict || count(Severity::Warning) == 0);
    }
};

/// The routes and surveys of `earlier` may be about any level; they are used where they still hold.
LevelReport checkLevel(const BakedLevel& baked, const Progress& progress = {}, const LevelReport& earlier = {});

/// The routes, the checks and every error, which is all that an export needs. It lacks most other problems, and the
/// surveys of agents that have no route or check are null.
LevelReport checkForErrors(const BakedLevel& baked, const Progress& progress = {});

/// Marks a problem of the report as intended, or takes the mark off.
void setIntended(Level& level, const LevelReport& report, const Problem& problem, bool intended);

} // namespace cairn
