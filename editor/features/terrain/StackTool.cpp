#include "editor/features/terrain/BrushTool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "engine/authoring/edit/terrain/Earthworks.h"

#include <QSpinBox>

namespace cairn {
namespace {

class StackTool final : public BrushTool {
public:
    explicit StackTool(Workspace& workspace) : BrushTool(workspace, {"stack", tr("Stack Brush"), "stack", "K"}) {}

    QString hint() const override {
        switch (mode_) {
        case Mode::Deck: return tr("Drag to lay a deck of the chosen layer, with air under it.");
        case Mode::Gap: return tr("Drag to carve a gap; its floor gets the chosen layer. Page Down shows it.");
        case Mode::Bridge: return tr("Drag from one bank to the other.");
        case Mode::Stairs:
            return tr("Drag from one end of the stairs to the other. They lead to the storey above, or else to the one "
                      "below.");
        default: return tr("Drag from the foot of a hill into it or through it. The chosen agent will fit.");
        }
    }

    void addOptions(QToolBar& bar) override {
        BrushTool::addOptions(bar);
        addChoiceOption(bar, "stack", {tr("Deck"), tr("Gap"), tr("Bridge"), tr("Tunnel"), tr("Stairs")},
                        [this](int index) { setMode(static_cast<Mode>(index)); });
        topOption_ = addNumberOption(bar, "deckTop", tr("Top"), deckTop_, -maxHeight, maxHeight);
        thicknessOption_ = addNumberOption(bar, "deckThickness", tr("Thick"), thickness_, 1, maxHeight);
        floorOption_ = addNumberOption(bar, "gapFloor", tr("Floor"), gapFloor_, -maxHeight, maxHeight);
        headroomOption_ = addNumberOption(bar, "gapHeadroom", tr("High"), headroom_, 1, maxHeight);
        setMode(mode_);
    }

    void rightClick(const Pointer& pointer) override {
        if (joinsTwoPoints())
            BrushTool::rightClick(pointer);
        else if (pointer.surface && topOption_)
            (mode_ == Mode::Deck ? topOption_ : floorOption_)->setValue(pointer.surface->z);
    }

private:
    enum class Mode : std::uint8_t { Deck, Gap, Bridge, Tunnel, Stairs };

    void setMode(Mode mode) {
        mode_ = mode;
        showNumberOption(topOption_, mode == Mode::Deck);
        showNumberOption(thicknessOption_, mode == Mode::Deck || mode == Mode::Bridge);
        showNumberOption(floorOption_, mode == Mode::Gap);
        showNumberOption(headroomOption_, mode == Mode::Gap);
        modeChanged();
    }

    bool joinsTwoPoints() const override { return mode_ != Mode::Deck && mode_ != Mode::Gap; }
    bool usesChosenLayer() const override { return mode_ != Mode::Stairs; }

    /// An end with no surface under it is level with the other, or else with the slice.
    Slope slopeBetween(const Pointer& from, const Pointer& to) const {
        const auto heightOf = [](const Pointer& end, int otherwise) {
            return end.surface ? end.surface->z : otherwise;
        };
        const int slice = from.floors.slice.value_or(maxHeight);
        const int start = heightOf(from, heightOf(to, slice < maxHeight ? slice : 0));
        return {level().grid, {from.cell.x, from.cell.y, start}, {to.cell.x, to.cell.y, heightOf(to, start)}};
    }

    Stroke stairsBetween(const Pointer& from, const Pointer& to) const {
        const auto refuse = [this](const QString& cause) {
            emit workspace().messageWanted(cause);
            return Stroke{{}, [](Cell /*cell*/, Column& /*column*/) {}};
        };
        const std::optional<Spot> end = from.surface ? otherStorey(level(), *from.surface, to.cell) : std::nullopt;
        if (!from.surface || !end)
            return refuse(tr("Stairs need a floor where they start, and another storey where they end."));
        const Slope slope{level().grid, *from.surface, *end};
        const Mobility& walker = workspace().agent().mobility;
        if (from.cell == to.cell || slope.steepestStep() > std::max(walker.step, 1))
            return refuse(tr("That is too steep for %1. Drag farther: the storeys are %2 steps apart.")
                              .arg(QString::fromStdString(workspace().agent().name))
                              .arg(std::abs(end->z - from.surface->z)));
        const ColumnView start = level().columns.at(from.cell);
        return {tr("Build Stairs"), buildStairs(slope, walker.height, start[floorAt(start, from.surface->z)].layers)};
    }

    Stroke strokeBetween(const Pointer& from, const Pointer& to) const override {
        if (mode_ == Mode::Stairs) return stairsBetween(from, to);
        const auto key = workspace().layer() ? std::optional(workspace().layer()->key) : std::nullopt;
        const LayerMask layers = key ? layerMask(*key) : 0;
        if (mode_ == Mode::Bridge)
            return {tr("Build Bridge"), buildBridge(level(), slopeBetween(from, to), thickness_, key)};
        if (mode_ == Mode::Tunnel) {
            const int height = workspace().agent().mobility.height;
            Slope slope = slopeBetween(from, to);
            // Ground that is high enough to be a roof is the hill, not the far mouth.
            if (slope.to.z > slope.from.z + height) slope.to.z = slope.from.z;
            return {tr("Dig Tunnel"), digTunnel(slope, height, layers)};
        }
        const bool carving = mode_ == Mode::Gap;
        const int bottom = carving ? gapFloor_ : deckTop_ - thickness_,
                  top = carving ? gapFloor_ + headroom_ : deckTop_;
        return {carving ? tr("Carve Gap") : tr("Lay Deck"),
                [=, apply = carving ? carveGap : layDeck](Cell /*cell*/, Column& column) {
                    apply(column, bottom, top, layers);
                }};
    }

    Mode mode_ = Mode::Deck;
    int deckTop_ = 3;
    int thickness_ = 1;
    int gapFloor_ = 0;
    int headroom_ = 2;
    QSpinBox* topOption_ = nullptr;
    QSpinBox* thicknessOption_ = nullptr;
    QSpinBox* floorOption_ = nullptr;
    QSpinBox* headroomOption_ = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeStackTool(Workspace& workspace) {
    return std::make_unique<StackTool>(workspace);
}

} // namespace cairn
