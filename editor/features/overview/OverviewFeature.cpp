#include "editor/features/overview/OverviewFeature.h"

#include "editor/features/overview/Minimap.h"
#include "editor/framework/host/FeatureHost.h"

namespace cairn {

PanelMaker makeHistoryPanel;

void addOverview(FeatureHost& host) {
    const auto makeMinimap = [&host](Workspace& workspace) { return new Minimap(workspace, host.views().top()); };
    host.addPanel({"minimap", QObject::tr("Minimap"), makeMinimap, PanelPlace::UpperRight, 80, false});
    host.addPanel({"history", QObject::tr("History"), makeHistoryPanel, PanelPlace::LowerRight, 90, false});
}

} // namespace cairn
