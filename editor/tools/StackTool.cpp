#include "editor/tools/BrushTool.h"
#include "editor/tools/ToolOptions.h"
#include "editor/tools/Tools.h"

namespace cairn {
namespace {

class StackTool final : public BrushTool {
public:
    explicit StackTool(Workspace& workspace) : BrushTool(workspace, {"stack", tr("Stack Brush"), "stack", "K"}) {}

    QString hint() const override {
        return carving_ ? tr("Drag to carve a gap; its floor gets the chosen layer. Slice the view to see it.")
                        : tr("Drag to lay a deck of the chosen layer, with air under it.");
    }

    void addOptions(QToolBar& bar) override {
        BrushTool::addOptions(bar);
        addChoiceOption(bar, "stack", {tr("Lay deck"), tr("Carve gap")}, [this](int index) { setCarving(index == 1); });
        deckOptions_ = {addNumberOption(bar, "deckTop", tr("Top"), deckTop_, -maxHeight, maxHeight),
                        addNumberOption(bar, "deckThickness", tr("Thickness"), thickness_, 1, maxHeight)};
        gapOptions_ = {addNumberOption(bar, "gapFloor", tr("Floor"), gapFloor_, -maxHeight, maxHeight),
                       addNumberOption(bar, "gapHeadroom", tr("Headroom"), headroom_, 1, maxHeight)};
        setCarving(false);
    }

private:
    void setCarving(bool carving) {
        carving_ = carving;
        for (QSpinBox* option : deckOptions_)
            showNumberOption(option, !carving);
        for (QSpinBox* option : gapOptions_)
            showNumberOption(option, carving);
        emit changed();
    }

    Stroke strokeAt(const Pointer& /*pointer*/) const override {
        const LayerMask layers = workspace().layer() ? layerMask(workspace().layer()->key) : 0;
        const int bottom = carving_ ? gapFloor_ : deckTop_ - thickness_,
                  top = carving_ ? gapFloor_ + headroom_ : deckTop_;
        return {carving_ ? tr("Carve Gap") : tr("Lay Deck"),
                [=, apply = carving_ ? carveGap : layDeck](Cell /*cell*/, Column& column) {
                    apply(column, bottom, top, layers);
                }};
    }

    bool carving_ = false;
    int deckTop_ = 3;
    int thickness_ = 1;
    int gapFloor_ = 0;
    int headroom_ = 2;
    std::array<QSpinBox*, 2> deckOptions_{};
    std::array<QSpinBox*, 2> gapOptions_{};
};

} // namespace

std::unique_ptr<Tool> makeStackTool(Workspace& workspace) {
    return std::make_unique<StackTool>(workspace);
}

} // namespace cairn
