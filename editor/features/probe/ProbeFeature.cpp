#include "editor/features/probe/ProbeFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeProbeTool, makeRangeTool;

void addProbe(FeatureHost& host) {
    host.addTool(makeProbeTool, ToolGroup::Test);
    host.addTool(makeRangeTool);
}

} // namespace cairn
