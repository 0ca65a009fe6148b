#include "editor/features/terrain/BrushTool.h"
#include "editor/framework/tools/Painting.h"

namespace cairn {
namespace {

class TerrainTool final : public BrushTool {
public:
    explicit TerrainTool(Workspace& workspace) : BrushTool(workspace, {"terrain", tr("Terrain Brush"), "brush", "B"}) {}

    QString hint() const override {
        return tr("Drag to paint the chosen layer; Ctrl also replaces water and walls. Shift+click draws a line.");
    }

private:
    bool usesChosenLayer() const override { return true; }
    bool frays() const override { return true; }

    Stroke strokeBetween(const Pointer& from, const Pointer& /*to*/) const override {
        return {tr("Paint %1").arg(chosenLayerName(workspace())), paintChosenLayer(workspace(), from)};
    }
};

} // namespace

std::unique_ptr<Tool> makeTerrainTool(Workspace& workspace) {
    return std::make_unique<TerrainTool>(workspace);
}

} // namespace cairn
