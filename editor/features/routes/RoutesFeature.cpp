#include "editor/features/routes/RoutesFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeRouteTool, makeEditRouteTool;

void addRoutes(FeatureHost& host) {
    host.addTool(makeRouteTool, ToolGroup::Routes);
    host.addTool(makeEditRouteTool);
}

} // namespace cairn
