#include "editor/features/inspect/InspectFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeInspectTool;
PanelMaker makeColumnPanel, makeSectionPanel;

void addInspect(FeatureHost& host) {
    host.addTool(makeInspectTool, ToolGroup::Test);
    host.addPanel({"column", QObject::tr("Column"), makeColumnPanel, PanelPlace::UpperRight, 100, false, {"inspect"}});
    host.addPanel({"section", QObject::tr("Section"), makeSectionPanel, PanelPlace::Bottom, 110, false});
}

} // namespace cairn
