#include "editor/features/selection/SelectionFeature.h"

#include "editor/features/selection/SelectionActions.h"
#include "editor/framework/host/FeatureHost.h"

#include <QMenu>

namespace cairn {

ToolMaker makeSelectTool, makeWandTool;

void addSelection(FeatureHost& host) {
    host.addTool(makeSelectTool, ToolGroup::Cells);
    host.addTool(makeWandTool);
    host.addToMenu(SharedMenu::Edit, 10, [&host](QMenu& menu) {
        menu.addSeparator();
        addSelectionActions(menu, host.actions(), host.workspace(), host.tools());
    });
}

} // namespace cairn
