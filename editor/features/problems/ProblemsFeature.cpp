#include "editor/features/problems/ProblemsFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

PanelMaker makeProblemsPanel;

void addProblems(FeatureHost& host) {
    const auto hasProblem = [](const Workspace& workspace) {
        const auto report = workspace.analysis().report();
        return report && std::ranges::any_of(report->problems, [](const Problem& problem) {
                   return problem.severity != Severity::Info && !problem.intended;
               });
    };
    host.addPanel(
        {"problems", QObject::tr("Problems"), makeProblemsPanel, PanelPlace::LowerRight, 60, false, {}, hasProblem});
    host.addOverlay("regions");
    host.addOverlay("traps");
}

} // namespace cairn
