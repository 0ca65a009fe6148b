#include "editor/features/terrain/BrushTool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

namespace cairn {
namespace {

class EraseTool final : public BrushTool {
public:
    explicit EraseTool(Workspace& workspace) : BrushTool(workspace, {"erase", tr("Eraser"), "eraser", "E"}) {}

    QString hint() const override {
        if (mode_ == Mode::WholeSpan) return tr("Drag to remove decks, or the ground itself.");
        return tr("Drag to erase terrain and show what is under it.");
    }

    void addOptions(QToolBar& bar) override {
        BrushTool::addOptions(bar);
        addChoiceOption(bar, "erase", {tr("Top layer"), tr("Chosen layer"), tr("Whole span")}, [this](int index) {
            mode_ = static_cast<Mode>(index);
            emit changed();
        });
    }

private:
    enum class Mode : std::uint8_t { TopLayer, ChosenLayer, WholeSpan };

    bool usesChosenLayer() const override { return mode_ == Mode::ChosenLayer; }
    QColor tint() const override { return {240, 110, 100}; }

    Stroke strokeBetween(const Pointer& pointer, const Pointer& /*to*/) const override {
        if (mode_ == Mode::WholeSpan) return {tr("Remove Spans"), eraseSpan(pointer.floors)};
        if (mode_ == Mode::ChosenLayer)
            return {tr("Erase"),
                    eraseLayers(workspace().layer() ? layerMask(workspace().layer()->key) : 0, pointer.floors)};
        return {tr("Erase"), eraseTopLayer(level(), pointer.floors, guardedLayers(level()))};
    }

    Mode mode_ = Mode::TopLayer;
};

} // namespace

std::unique_ptr<Tool> makeEraseTool(Workspace& workspace) {
    return std::make_unique<EraseTool>(workspace);
}

} // namespace cairn
