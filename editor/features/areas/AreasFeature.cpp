#include "editor/features/areas/AreasFeature.h"

#include "editor/framework/host/FeatureHost.h"
#include "editor/headless/render/painters/AreaPainter.h"

namespace cairn {

ToolMaker makeAreaTool;

void addAreas(FeatureHost& host) {
    host.addTool(makeAreaTool, ToolGroup::Place);
}

void showAreas(FeatureHost& host) {
    host.workspace().addTint([&workspace = host.workspace()](QPainter& painter, const Projection& view) {
        paintAreas(painter, view, [&choices = workspace.choices()](const Area& area) {
            if (isHiddenIn(choices.view, area)) return AreaLook::Hidden;
            return choices.objects && choices.objects->contains(keyOf(area)) ? AreaLook::Selected : AreaLook::Plain;
        });
    });
}

} // namespace cairn
