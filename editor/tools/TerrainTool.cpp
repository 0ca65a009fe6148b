#include "editor/tools/BrushTool.h"
#include "editor/tools/Tools.h"
#include "engine/edit/Brushes.h"

namespace cairn {
namespace {

class TerrainTool final : public BrushTool {
public:
    explicit TerrainTool(Workspace& workspace) : BrushTool(workspace, {"terrain", tr("Terrain Brush"), "brush", "B"}) {}

    QString hint() const override { return tr("Drag to paint the layer that is chosen in the Layers panel."); }

private:
    Stroke strokeAt(const Pointer& pointer) const override {
        const Layer* layer = workspace().layer();
        return {tr("Paint %1").arg(layer ? QString::fromStdString(layer->name) : tr("Plain Ground")),
                paintTerrain(level(), layer ? std::optional(layer->key) : std::nullopt, pointer.floors,
                             pointer.surface ? pointer.surface->z : 0)};
    }
};

} // namespace

std::unique_ptr<Tool> makeTerrainTool(Workspace& workspace) {
    return std::make_unique<TerrainTool>(workspace);
}

} // namespace cairn
