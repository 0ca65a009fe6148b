#include "editor/features/terrain/BrushSettings.h"

#include "editor/framework/document/Workspace.h"

namespace cairn {

BrushSettings& BrushSettings::of(Workspace& workspace) {
    auto* settings = workspace.findChild<BrushSettings*>();
    if (!settings) {
        settings = new BrushSettings;
        settings->setParent(&workspace);
    }
    return *settings;
}

void BrushSettings::setSize(int size) {
    size = std::clamp(size, 1, largest);
    if (std::exchange(size_, size) != size) emit changed();
}

void BrushSettings::setFigure(Figure figure) {
    if (std::exchange(figure_, figure) != figure) emit changed();
}

} // namespace cairn
