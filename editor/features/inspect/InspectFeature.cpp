#include "editor/features/inspect/InspectFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeInspectTool;
PanelMaker makeColumnPanel, makeSectionPanel;

void addInspect(FeatureHost& host) {
    host.addTool(makeInspectTool);
    host.addPanel({"column", QObject::tr("Column"), makeColumnPanel, PanelPlace::UpperRight, 100});
    host.addPanel({"section", QObject::tr("Section"), makeSectionPanel, PanelPlace::Bottom, 110, false});
}

} // namespace cairn
