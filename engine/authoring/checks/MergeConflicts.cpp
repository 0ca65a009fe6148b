#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/merge/TakeTheirs.h"

namespace cairn {

void findMergeConflicts(Findings& findings) {
    for (const Conflict& conflict : findings.level.conflicts) {
        Problem problem{"merge-conflict", Severity::Error, findings.level.spotOf(conflict.place.value_or(Place{})),
                        conflict.text()};
        problem.placed = conflict.place.has_value();
        // Either side may be the one that removed something which the other still uses.
        const bool removes = conflict.message.ends_with(keptBecauseUsed);
        const bool ofBranch = conflict.from == Incoming::Branch;
        const char* keep = removes ? "Keep it" : conflict.rebase ? "Keep upstream's" : "Keep ours";
        const std::string take = removes           ? "Remove it"
                                 : conflict.rebase ? "Take my commit's"
                                 : ofBranch        ? "Take theirs"
                                            : "Take the " + std::string(nameIn(incomingNames, conflict.from)) + "'s";
        problem.fix = QuickFix{keep, [conflict](Level& level) { std::erase(level.conflicts, conflict); }};
        if (holdsTheirs(conflict))
            problem.otherFix = QuickFix{take, [conflict](Level& level) { takeTheirs(level, conflict); }};
        findings.report.problems.push_back(std::move(problem));
    }
}

} // namespace cairn
