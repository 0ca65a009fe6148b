#include "editor/features/routes/RoutesFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeRouteTool, makeEditRouteTool;
PanelMaker makeRoutesPanel;

void addRoutes(FeatureHost& host) {
    host.addTool(makeRouteTool, ToolGroup::Routes);
    host.addTool(makeEditRouteTool);
    host.addPanel({"routes", QObject::tr("Routes"), makeRoutesPanel, PanelPlace::LowerRight, 40});
}

} // namespace cairn
