#include "engine/authoring/checks/Finders.h"

namespace cairn {

void findMergeConflicts(Findings& findings) {
    for (const Conflict& conflict : findings.level.conflicts) {
        Problem problem{"merge-conflict", Severity::Error, findings.level.spotOf(conflict.place.value_or(Place{})),
                        conflict.message + (conflict.theirs.empty() ? "" : "; theirs is " + conflict.theirs)};
        problem.fix = QuickFix{"Keep ours", [conflict](Level& level) { std::erase(level.conflicts, conflict); }};
        findings.report.problems.push_back(std::move(problem));
    }
}

} // namespace cairn
