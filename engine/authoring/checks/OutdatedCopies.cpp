#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/Prefabs.h"

namespace cairn {

void findOutdatedCopies(Findings& findings) {
    const Level& level = findings.level;
    const ObjectKeys stale = level.copies.empty() ? ObjectKeys() : staleCopies(level);
    for (const PrefabCopy& copy : level.copies) {
        if (!stale.contains(keyOf(copy))) continue;
        const bool orphan = !findNamed(level.prefabs, copy.prefab);
        Problem problem{"outdated-copy", Severity::Warning, level.spotOf(copy.place),
                        subjectText(copy) + ": its prefab " + excerpt(copy.prefab) +
                            (orphan ? " is missing" : " has changed since it was stamped")};
        problem.subject = copy.name;
        if (!orphan) problem.fix = QuickFix{"Update it", [key = keyOf(copy)](Level& own) { updateCopies(own, {key}); }};
        findings.report.problems.push_back(std::move(problem));
    }
}

} // namespace cairn
