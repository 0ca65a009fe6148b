#include "editor/features/agents/AgentsFeature.h"

#include "editor/framework/host/FeatureHost.h"

namespace cairn {

PanelMaker makeAgentsPanel;

void addAgents(FeatureHost& host) {
    host.addPanel({"agents", QObject::tr("Agents"), makeAgentsPanel, PanelPlace::UpperRight, 20});
    host.addOverlay("clearance");
}

} // namespace cairn
