#include "editor/features/probe/ProbeFeature.h"

#include "editor/features/probe/LiveSight.h"
#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeProbeTool, makeRangeTool, makeFieldTool, makeSightTool;

void addProbe(FeatureHost& host) {
    host.addTool(makeProbeTool, ToolGroup::Test);
    host.addTool(makeRangeTool);
    host.addTool(makeFieldTool);
    host.addTool(makeSightTool);
    host.addOverlay("sight");
    host.keep<LiveSight>(host.workspace());
}

} // namespace cairn
