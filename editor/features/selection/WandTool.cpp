#include "editor/features/selection/SelectTool.h"
#include "editor/features/selection/Selection.h"
#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/PatchTool.h"

#include <QKeyEvent>

namespace cairn {
namespace {

class WandTool final : public PatchTool {
public:
    explicit WandTool(Workspace& workspace) : PatchTool(workspace, {"wand", tr("Magic Wand"), "wand", "W"}) {}

    QString hint() const override { return tr("Click to select a patch; Shift adds and Ctrl subtracts."); }

    void press(const Pointer& pointer) override {
        const LevelPtr seen = document().level();
        const PatchRule rule = ruleAt(pointer, nullptr);
        CellSet patch;
        const auto find = [&](const Progress& progress) { patch = patchAround(*seen, pointer.cell, rule, progress); };
        if (runOnCells(tr("Select"), seen->grid.bounds().area(), find) && seen == document().level())
            selectCells(workspace(), std::move(patch), pointer.modifiers);
    }

    void rightClick(const Pointer& /*pointer*/) override { selectCells(workspace(), {}); }

    bool keyPress(const QKeyEvent& event) override {
        if (event.key() == Qt::Key_Escape) selectCells(workspace(), {});
        return event.key() == Qt::Key_Escape;
    }

    void paint(QPainter& painter, const Projection& view) const override {
        paintPatch(painter, view, Qt::white, nullptr);
    }
};

} // namespace

std::unique_ptr<Tool> makeWandTool(Workspace& workspace) {
    return std::make_unique<WandTool>(workspace);
}

} // namespace cairn
