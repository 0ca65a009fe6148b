#include "editor/features/prefabs/PrefabsFeature.h"

#include "editor/features/prefabs/PrefabActions.h"
#include "editor/features/prefabs/PrefabsPanel.h"
#include "editor/framework/host/FeatureHost.h"

#include <QMenu>

namespace cairn {

ToolMaker makeStampTool;

void addPrefabs(FeatureHost& host) {
    host.addTool(makeStampTool);
    host.addToMenu(SharedMenu::Edit, 15,
                   [&host](QMenu& menu) { addPrefabActions(*menu.addMenu(Tool::tr("Pre&fabs")), host); });
    const auto makePanel = [&host](Workspace& /*workspace*/) { return makePrefabsPanel(host); };
    const auto wanted = [](const Workspace& workspace) { return !workspace.level().prefabs.empty(); };
    host.addPanel({"prefabs", Tool::tr("Prefabs"), makePanel, PanelPlace::LowerRight, 55, false, {"stamp"}, wanted});
}

} // namespace cairn
