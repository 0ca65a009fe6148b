#include "editor/features/problems/ProblemsFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

PanelMaker makeProblemsPanel;
QWidget* makeProblemCount(FeatureHost& host);

void addProblems(FeatureHost& host) {
    const auto hasNews = [](const Workspace& workspace) {
        const auto report = workspace.analysis().report();
        if (report && !report->mission.orders.empty()) return true;
        return report && std::ranges::any_of(report->problems, [](const Problem& problem) {
                   return problem.severity != Severity::Info && !problem.intended;
               });
    };
    host.addPanel(
        {"problems", QObject::tr("Problems"), makeProblemsPanel, PanelPlace::LowerRight, 60, false, {}, hasNews});
    host.addStatusWidget(makeProblemCount(host));
    host.addOverlay("regions");
    host.addOverlay("traps");
}

} // namespace cairn
