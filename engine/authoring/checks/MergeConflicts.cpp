#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/checks/TakeTheirs.h"

namespace cairn {

void findMergeConflicts(Findings& findings) {
    for (const Conflict& conflict : findings.level.conflicts) {
        Problem problem{"merge-conflict", Severity::Error, findings.level.spotOf(conflict.place.value_or(Place{})),
                        conflict.text()};
        problem.placed = conflict.place.has_value();
        // Either side may be the one that removed a layer or an agent which the other still uses.
        const bool removes = conflict.message.ends_with(keptBecauseUsed);
        const char* keep = removes ? "Keep it" : conflict.rebase ? "Keep upstream's" : "Keep ours";
        const char* take = removes ? "Remove it" : conflict.rebase ? "Take my commit's" : "Take theirs";
        problem.fix = QuickFix{keep, [conflict](Level& level) { std::erase(level.conflicts, conflict); }};
        if (holdsTheirs(conflict))
            problem.otherFix = QuickFix{take, [conflict](Level& level) { takeTheirs(level, conflict); }};
        findings.report.problems.push_back(std::move(problem));
    }
}

} // namespace cairn
