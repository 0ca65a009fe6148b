#include "editor/framework/tools/PatchTool.h"

#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/ToolOptions.h"

namespace cairn {

void PatchTool::addOptions(QToolBar& bar) {
    addChoiceOption(bar, "likeness", {tr("Same terrain"), tr("Same height"), tr("Both")}, [this](int index) {
        likeness_ = static_cast<Likeness>(index);
        emit changed();
    });
}

void PatchTool::paintPatch(QPainter& painter, const Projection& view, const QColor& tint, const CellSet* within) const {
    if (!hovered() || !view.grid().contains(hovered()->cell)) return;
    PatchRule rule = ruleAt(*hovered(), within);
    rule.limit = 4000;
    CellSet patch = patchAround(view.level(), hovered()->cell, rule);
    patch.insert(hovered()->cell);
    paintPreview(painter, view, patch, rule.floors, tint, within);
}

} // namespace cairn
