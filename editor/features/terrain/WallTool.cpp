#include "editor/features/terrain/BrushSettings.h"
#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/edit/definitions/NewLayers.h"
#include "engine/authoring/edit/terrain/BarrierEdits.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

namespace cairn {
namespace {

/// Draws, erases and flips barriers along grid lines. Each move redoes the whole gesture on the level as it was.
class WallTool final : public Tool {
public:
    explicit WallTool(Workspace& workspace)
        : Tool(workspace, {"wall", tr("Wall"), "wall", "A"}), settings_(BrushSettings::of(workspace)) {
        connect(&settings_, &BrushSettings::changed, this, &Tool::changed);
        for (const auto edited : {&Workspace::levelChanged, &Workspace::choicesChanged})
            connect(&workspace, edited, this, &Tool::changed); // the hint describes the chosen layer
        connect(&workspace, &Workspace::documentSwitched, this, [this] { lastEnd_.reset(); });
    }

    QString hint() const override {
        if (mode_ == Mode::Erase) return tr("Drag along walls to remove them.");
        if (mode_ == Mode::OneWay) return tr("Click a wall on the side that agents may pass from; again turns it.");
        if (mode_ == Mode::Door) return tr("Click a wall to put a door in it. Ctrl leaves an open gap.");
        const Layer* layer = workspace().layer();
        if (!layer) return tr("Choose a layer to draw with. Plain ground erases walls.");
        const QString kind = layer->solid() ? tr("walls") : layer->blocked ? tr("fences or windows") : tr("doors");
        return tr("%1 to draw %2 of “%3”. Ctrl erases; a right click picks a layer.")
            .arg(drawsRoom(settings_.figure()) ? tr("Drag out a room") : tr("Click or drag along grid lines"), kind,
                 chosenLayerName(workspace()));
    }

    void addOptions(QToolBar& bar) override {
        settings_.addFigureOptions(bar);
        addChoiceOption(bar, "wall", {tr("Draw"), tr("Erase"), tr("One-way"), tr("Door")}, [this](int index) {
            mode_ = static_cast<Mode>(index);
            emit changed();
        });
    }

    void begin() override {
        if (workspace().choices().layerIsChosen) return;
        const auto& layers = level().layers;
        const auto wall = std::find_if(layers.rbegin(), layers.rend(), [](const Layer& layer) {
            return layer.solid() && !layer.hidden && !layer.locked;
        });
        if (wall != layers.rend()) workspace().choose([key = wall->key](Choices& choices) { choices.layer = key; });
    }

    // The nearest side changes within a cell, too.
    void hover(const std::optional<Pointer>& pointer) override {
        Tool::hover(pointer);
        emit changed();
    }

    void press(const Pointer& pointer) override {
        document().endGesture();
        cancel();
        if (modeFor(pointer) == Mode::Draw && !mayUseChosenLayer(workspace())) return;
        if (modeFor(pointer) == Mode::Door && !doorLayerIn(level()) && level().layers.size() >= maxLayers) {
            emit workspace().messageWanted(tr("There is no layer for doors, and no room for another layer."));
            return;
        }
        gesture_ = gestureFrom(pointer);
        show(sidesTo(*gesture_, pointer));
    }

    void drag(const Pointer& pointer) override {
        if (!gesture_) return;
        if (GridSides sides = sidesTo(*gesture_, pointer); sides != gesture_->sides) show(std::move(sides));
    }

    void release(const Pointer& /*pointer*/) override { finish(); }

    void rightClick(const Pointer& pointer) override {
        const LayerMask layers = barrierLayersAt(level(), nearestSide(level().grid, nearMap(pointer)), pointer.floors);
        if (const Layer* layer = level().terrainOf(layers & ~hiddenLayers(level())))
            workspace().choose([key = layer->key](Choices& choices) { choices.layer = key; });
    }

    void finish() override {
        const std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
        if (!ended) return;
        lastEnd_ = ended->end;
        document().commit(ended->mode == Mode::Draw    ? tr("Draw %1").arg(chosenLayerName(workspace()))
                          : ended->mode == Mode::Door  ? tr("Add Door")
                          : ended->mode == Mode::Erase ? tr("Erase Walls")
                                                       : tr("Flip One-way"));
        emit changed();
    }

    void cancel() override {
        if (std::exchange(gesture_, std::nullopt)) document().dropDraft();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        if (gesture_) {
            paintGesture(painter, view, *gesture_);
        } else if (hovered()) {
            Gesture next = gestureFrom(*hovered());
            next.sides = sidesTo(next, *hovered());
            paintGesture(painter, view, next);
        }
    }

private:
    enum class Mode : std::uint8_t { Draw, Erase, OneWay, Door };

    struct Gesture {
        LevelPtr before;
        Mode mode;
        BrushSettings::Figure figure;
        FloorChoice floors;
        Point start, end;
        bool moved = false;   ///< until then it is a click, on one side
        GridSides trail = {}; ///< of a free stroke
        GridSides sides = {}; ///< what it covers

        BarrierRule rule() const { return {.floors = floors, .room = moved && drawsRoom(figure)}; }
    };

    static bool drawsRoom(BrushSettings::Figure figure) {
        return figure == BrushSettings::Rectangle || figure == BrushSettings::Ellipse;
    }

    Mode modeFor(const Pointer& pointer) const {
        const bool erases = pointer.modifiers.testFlag(Qt::ControlModifier);
        return erases || (mode_ == Mode::Draw && !workspace().layer()) ? Mode::Erase : mode_;
    }

    /// The chosen layer if it is one for doors, or else the first that is. Null if there is none.
    const Layer* doorLayerIn(const Level& searched) const {
        const Layer* found = nullptr;
        for (const Layer& layer : searched.layers)
            if (isDoorLayer(layer) && !layer.locked && !layer.hidden &&
                (!found || workspace().choices().layer == layer.key))
                found = &layer;
        return found;
    }

    /// A drag that leaves the map follows its rim.
    Point nearMap(const Pointer& pointer) const {
        const auto [first, last] = level().grid.boxOf(level().grid.bounds());
        return {std::clamp(pointer.ground.x, first.x - 0.1, last.x + 0.1),
                std::clamp(pointer.ground.y, first.y - 0.1, last.y + 0.1)};
    }

    Gesture gestureFrom(const Pointer& pointer) const {
        const Point here = nearMap(pointer);
        if (lastEnd_ && pointer.modifiers.testFlag(Qt::ShiftModifier))
            return {document().level(), modeFor(pointer), BrushSettings::Line, pointer.floors, *lastEnd_, here};
        const auto figure = mode_ == Mode::Door ? BrushSettings::Line : settings_.figure();
        return {document().level(), modeFor(pointer), figure, pointer.floors, here, here};
    }

    /// Takes a gesture on to the pointer, and gives the sides that it then covers.
    GridSides sidesTo(Gesture& gesture, const Pointer& pointer) const {
        constexpr double longestClick = 0.4;
        const Grid& grid = level().grid;
        const Point to = nearMap(pointer);
        if (gesture.figure == BrushSettings::Freehand) extendSides(grid, gesture.trail, gesture.end, to);
        gesture.end = to;
        gesture.moved = gesture.moved || distance(gesture.start, to) > longestClick;
        if (gesture.rule().room)
            return outlineSides(grid, roomBetween(grid, gesture.start, to), gesture.figure == BrushSettings::Ellipse);
        GridSides chain =
            gesture.figure == BrushSettings::Freehand ? gesture.trail : sidesBetween(grid, gesture.start, to);
        if (!gesture.moved || chain.empty()) return {nearestSide(grid, gesture.start)};
        return facingPoint(grid, std::move(chain), gesture.start);
    }

    void show(GridSides sides) {
        Level draft = *gesture_->before;
        BarrierRule rule = gesture_->rule();
        rule.keep = guardedLayers(draft);
        rule.within = workspace().choices().selection.get();
        const Layer* layer = gesture_->mode == Mode::Draw ? workspace().layer() : nullptr;
        if (gesture_->mode == Mode::Door) {
            layer = doorLayerIn(draft);
            if (!layer) layer = addPaintLayer(draft, "door");
        }
        if (gesture_->mode == Mode::OneWay)
            flipBarriers(draft, sides, rule);
        else
            drawBarriers(draft, sides, layer ? std::optional(layer->key) : std::nullopt, rule);
        gesture_->sides = std::move(sides);
        document().preview(std::move(draft));
    }

    void paintGesture(QPainter& painter, const Projection& view, const Gesture& gesture) const {
        const CellRect visible = view.visibleCells().grown(1);
        QList<QLineF> lines;
        std::optional<int> height;
        for (const GridSide side : gesture.sides) {
            const auto z = visible.contains(side.cell) ? barrierFooting(level(), side, gesture.rule()) : std::nullopt;
            if (!z) continue;
            lines << view.sideOf({side.cell.x, side.cell.y, *z}, side.side);
            height = z;
        }
        const QColor tint = gesture.mode == Mode::Draw    ? chosenLayerColor(workspace())
                            : gesture.mode == Mode::Erase ? QColor(240, 110, 100)
                                                          : QColor(inkColor);
        const double width = std::clamp(view.scale() / 8, 1.5, 5.0);
        painter.setPen(roundPen(withAlpha(Qt::white, 220), width + 3));
        painter.drawLines(lines);
        painter.setPen(roundPen(tint, width));
        painter.drawLines(lines);
        if (!height || drawsRoom(gesture.figure)) return;
        painter.setPen(roundPen(inkColor, 1));
        painter.setBrush(Qt::white);
        painter.drawEllipse(view.toScreen(nearestCorner(view.grid(), gesture.end), *height), width + 1, width + 1);
    }

    BrushSettings& settings_;
    Mode mode_ = Mode::Draw;
    std::optional<Gesture> gesture_;
    std::optional<Point> lastEnd_; ///< where a Shift+click line starts
};

} // namespace

std::unique_ptr<Tool> makeWallTool(Workspace& workspace) {
    return std::make_unique<WallTool>(workspace);
}

} // namespace cairn
