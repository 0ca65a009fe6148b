#include "editor/tools/BrushTool.h"
#include "editor/tools/ToolOptions.h"
#include "editor/tools/Tools.h"
#include "engine/edit/Brushes.h"

namespace cairn {
namespace {

class HeightTool final : public BrushTool {
public:
    explicit HeightTool(Workspace& workspace) : BrushTool(workspace, {"height", tr("Height Brush"), "height", "H"}) {}

    QString hint() const override {
        return mode_ == Mode::Set ? tr("Drag to set the height.")
                                  : tr("Drag to move the ground. Ctrl goes the other way.");
    }

    void addOptions(QToolBar& bar) override {
        BrushTool::addOptions(bar);
        addChoiceOption(bar, "height", {tr("Raise"), tr("Lower"), tr("Set")},
                        [this](int index) { setMode(static_cast<Mode>(index)); });
        amountOption_ = addNumberOption(bar, "amount", tr("By"), amount_, 1, maxHeight);
        heightOption_ = addNumberOption(bar, "to", tr("To"), height_, -maxHeight, maxHeight);
        setMode(mode_);
    }

private:
    enum class Mode : std::uint8_t { Raise, Lower, Set };

    void setMode(Mode mode) {
        mode_ = mode;
        showNumberOption(amountOption_, mode != Mode::Set);
        showNumberOption(heightOption_, mode == Mode::Set);
        emit changed();
    }

    Stroke strokeAt(const Pointer& pointer) const override {
        if (mode_ == Mode::Set) return {tr("Set Height"), setHeight(height_, pointer.floors)};
        const bool up = (mode_ == Mode::Raise) != pointer.modifiers.testFlag(Qt::ControlModifier);
        return {up ? tr("Raise") : tr("Lower"), raiseBy(up ? amount_ : -amount_, pointer.floors)};
    }

    Mode mode_ = Mode::Raise;
    int amount_ = 1;
    int height_ = 0;
    QSpinBox* amountOption_ = nullptr;
    QSpinBox* heightOption_ = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeHeightTool(Workspace& workspace) {
    return std::make_unique<HeightTool>(workspace);
}

} // namespace cairn
