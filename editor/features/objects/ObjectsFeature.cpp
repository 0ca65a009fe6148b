#include "editor/features/objects/ObjectsFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeMarkerTool, makeLinkTool, makeCheckTool;
PanelMaker makeObjectsPanel;

void addObjects(FeatureHost& host) {
    host.addTool(makeMarkerTool, ToolGroup::Place);
    host.addTool(makeLinkTool);
    host.addTool(makeCheckTool);
    host.addPanel({"objects", QObject::tr("Objects"), makeObjectsPanel, PanelPlace::UpperRight, 50});
}

} // namespace cairn
