#include "editor/features/terrain/BrushTool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/authoring/edit/terrain/Earthworks.h"

#include <QAction>
#include <QSpinBox>

namespace cairn {
namespace {

class HeightTool final : public BrushTool {
public:
    explicit HeightTool(Workspace& workspace) : BrushTool(workspace, {"height", tr("Height Brush"), "height", "H"}) {}

    QString hint() const override {
        switch (mode_) {
        case Mode::Set: return tr("Drag to set the height. A right click picks one.");
        case Mode::Flatten: return tr("Drag to level the ground with the cell where you start.");
        case Mode::Smooth: return tr("Drag to even out steps and bumps.");
        case Mode::Ramp: return tr("Drag from one end of the ramp to the other.");
        default: return tr("Drag to move the ground. Ctrl goes the other way; a right click picks a height to set.");
        }
    }

    void addOptions(QToolBar& bar) override {
        BrushTool::addOptions(bar);
        modeOptions_ = addChoiceOption(bar, "height",
                                       {tr("Raise"), tr("Lower"), tr("Set"), tr("Flatten"), tr("Smooth"), tr("Ramp")},
                                       [this](int index) { setMode(static_cast<Mode>(index)); });
        amountOption_ = addNumberOption(bar, "amount", tr("By"), amount_, 1, maxHeight);
        heightOption_ = addNumberOption(bar, "to", tr("To"), height_, -maxHeight, maxHeight);
        QSpinBox* falloff = addNumberOption(bar, "falloff", tr("Falloff"), falloff_, 0, 100);
        falloff->setSuffix("%");
        falloff->setSingleStep(25);
        falloff->setFixedWidth(falloff->fontMetrics().horizontalAdvance("100%") + 28);
        falloff->setToolTip(tr("How much of the brush fades out towards its rim"));
        addNumberOption(bar, "noise", tr("Noise"), noise_, 0, 99)
            ->setToolTip(tr("The most that random bumps add or take away, in steps"));
        setMode(mode_);
    }

    void rightClick(const Pointer& pointer) override {
        if (!pointer.surface || !heightOption_) return;
        heightOption_->setValue(pointer.surface->z);
        modeOptions_[static_cast<int>(Mode::Set)]->trigger();
    }

private:
    enum class Mode : std::uint8_t { Raise, Lower, Set, Flatten, Smooth, Ramp };

    void setMode(Mode mode) {
        mode_ = mode;
        showNumberOption(amountOption_, mode == Mode::Raise || mode == Mode::Lower);
        showNumberOption(heightOption_, mode == Mode::Set);
        modeChanged();
    }

    bool joinsTwoPoints() const override { return mode_ == Mode::Ramp; }
    bool frays() const override { return true; }

    std::optional<Relief> relief(const Pointer& start) const override {
        if ((falloff_ == 0 && noise_ == 0) || (mode_ == Mode::Flatten && !start.surface)) return std::nullopt;
        // Each stroke has bumps of its own, and has the same ones if it is undone and drawn again.
        return Relief{start.floors, falloff_ / 100.0, noise_,
                      static_cast<std::uint32_t>(document().history().position())};
    }

    Stroke strokeBetween(const Pointer& from, const Pointer& to) const override {
        const auto leaveAlone = [](Cell /*cell*/, Column& /*column*/) {};
        switch (mode_) {
        case Mode::Set: return {tr("Set Height"), setHeight(height_, from.floors)};
        case Mode::Smooth: return {tr("Smooth"), smoothHeights(level(), from.floors)};
        case Mode::Flatten:
            if (!from.surface) return {{}, leaveAlone};
            return {tr("Flatten"), flattenTo(from.surface->z, from.floors)};
        case Mode::Ramp:
            if (!from.surface || !to.surface) {
                emit workspace().messageWanted(tr("Both ends of a ramp must be on a surface."));
                return {{}, leaveAlone};
            }
            return {tr("Ramp"), buildRamp({level().grid, *from.surface, *to.surface}, from.floors)};
        default: break;
        }
        const bool up = (mode_ == Mode::Raise) != from.modifiers.testFlag(Qt::ControlModifier);
        return {up ? tr("Raise") : tr("Lower"), raiseBy(up ? amount_ : -amount_, from.floors)};
    }

    Mode mode_ = Mode::Raise;
    int amount_ = 1;
    int height_ = 0;
    int falloff_ = 0; ///< percent
    int noise_ = 0;
    QList<QAction*> modeOptions_;
    QSpinBox* amountOption_ = nullptr;
    QSpinBox* heightOption_ = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeHeightTool(Workspace& workspace) {
    return std::make_unique<HeightTool>(workspace);
}

} // namespace cairn
