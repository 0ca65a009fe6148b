#include "editor/features/play/PlayFeature.h"

#include "editor/features/play/Play.h"
#include "editor/features/play/PlayController.h"
#include "editor/framework/forms/RaisePanel.h"
#include "editor/framework/host/FeatureHost.h"

namespace cairn {

ToolMaker makeCrowdTool;
PanelMaker makePlayPanel;

namespace {

QWidget* makeSelfRaisingPlayPanel(Workspace& workspace) {
    QWidget* panel = makePlayPanel(workspace);
    QObject::connect(&PlayController::of(workspace), &PlayController::started, panel, [panel] { raisePanel(*panel); });
    return panel;
}

} // namespace

void addPlay(FeatureHost& host) {
    host.addTool(makeCrowdTool, ToolGroup::Test);
    host.addPanel(
        {"play", QObject::tr("Play"), makeSelfRaisingPlayPanel, PanelPlace::LowerRight, 70, false, {"crowd"}});
    host.addMenu(QObject::tr("P&lay"),
                 [&host](QMenu& menu) { addPlayActions(menu, host.actions(), host.workspace()); });
}

} // namespace cairn
