#include "editor/features/problems/ProblemsFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

PanelMaker makeProblemsPanel;

void addProblems(FeatureHost& host) {
    host.addPanel({"problems", QObject::tr("Problems"), makeProblemsPanel, PanelPlace::LowerRight, 60});
    host.addOverlay("regions");
    host.addOverlay("traps");
}

} // namespace cairn
