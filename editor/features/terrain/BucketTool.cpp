#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/PatchTool.h"

namespace cairn {
namespace {

class BucketTool final : public PatchTool {
public:
    explicit BucketTool(Workspace& workspace) : PatchTool(workspace, {"bucket", tr("Bucket Fill"), "bucket", "F"}) {}

    QString hint() const override {
        return tr("Click to fill a patch with the chosen layer. A right click picks a layer.");
    }

    void press(const Pointer& pointer) override {
        if (!level().grid.contains(pointer.cell) || !mayUseChosenLayer(workspace())) return;
        const auto selection = workspace().choices().selection;
        const PatchRule rule = ruleAt(pointer, selection.get());
        const ColumnMap::Edit edit = paintChosenLayer(workspace(), pointer);
        editCells(workspace(), tr("Fill with %1").arg(chosenLayerName(workspace())), level().grid.bounds().area(),
                  [&](Level& level, const Progress& progress) {
                      level.columns.edit(patchAround(level, pointer.cell, rule, stage(progress, 0, 0.7)), edit,
                                         stage(progress, 0.7, 1));
                  });
    }

    void rightClick(const Pointer& pointer) override { pickLayer(workspace(), pointer); }

    void paint(QPainter& painter, const Projection& view) const override {
        paintPatch(painter, view, chosenLayerColor(workspace()), workspace().choices().selection.get());
    }
};

} // namespace

std::unique_ptr<Tool> makeBucketTool(Workspace& workspace) {
    return std::make_unique<BucketTool>(workspace);
}

} // namespace cairn
