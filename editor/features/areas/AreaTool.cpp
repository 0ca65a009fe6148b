#include "editor/features/areas/AreaKindBox.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/import/WallShapes.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/AreaPainter.h"
#include "engine/authoring/edit/objects/AreaEdits.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/terrain/Areas.h"
#include "engine/authoring/edit/terrain/Brushes.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSpinBox>
#include <QToolBar>

namespace cairn {
namespace {

/// The cells inside a polygon through these cells' centres, and those on its outline.
CellSet polygonCells(const Grid& grid, const std::vector<Cell>& corners) {
    CellSet cells;
    WallShape shape;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point centre = grid.centre(corners[index]);
        shape.points << QPointF(centre.x, centre.y);
        cells.unite(strokeCells(grid, corners[index], corners[(index + 1) % corners.size()], 1));
    }
    for (const auto& [first, length] : cellsCoveredBy(shape, grid))
        for (int x = first.x; x < first.x + length; ++x)
            cells.insert({x, first.y});
    return cells;
}

class AreaTool final : public Tool {
public:
    explicit AreaTool(Workspace& workspace) : Tool(workspace, {"area", tr("Area"), "area", "G"}) {
        connect(&workspace, &Workspace::choicesChanged, this, &Tool::changed);
    }

    QString hint() const override {
        if (sketch_ && figure_ == Figure::Polygon)
            return tr(
                "Click the next corner. Double-click or Enter closes the area, and Backspace takes a corner back.");
        const QString how =
            figure_ == Figure::Polygon ? tr("Click the corners of a new area.") : tr("Drag to draw a new area.");
        const Area* area = selectedArea();
        return area ? tr("%1 Shift adds to “%2”, and Ctrl takes from it.")
                          .arg(how, QString::fromStdString(area->name).simplified())
                    : how;
    }

    void addOptions(QToolBar& bar) override {
        kinds_ = new AreaKindBox(workspace(), bar);
        addChoiceOption(bar, "area.figure", {tr("Rectangle"), tr("Polygon"), tr("Brush")}, [this](int index) {
            figure_ = static_cast<Figure>(index);
            showNumberOption(sizeOption_, figure_ == Figure::Brush);
            cancel();
        });
        sizeOption_ = addNumberOption(bar, "area.size", tr("Size"), size_, 1, 64);
        showNumberOption(sizeOption_, false);
    }

    void begin() override { cancel(); }

    void press(const Pointer& pointer) override {
        const Cell cell = nearMap(pointer.cell);
        if (sketch_ && figure_ == Figure::Polygon) {
            if (cell == sketch_->corners.front() && sketch_->corners.size() > 2) return apply();
            if (cell != sketch_->corners.back()) sketch_->corners.push_back(cell);
        } else if (const Effect effect = effectOf(pointer.modifiers); effect == Effect::Take && !selectedArea()) {
            emit workspace().messageWanted(tr("Select one area first: Ctrl takes cells from it."));
        } else {
            sketch_ = Sketch{effect, AreaFloor(level(), pointer.floors.slice, pointer.surface), {cell}};
            drag(pointer);
        }
        emit changed();
    }

    void drag(const Pointer& pointer) override {
        if (!sketch_ || figure_ == Figure::Polygon) return;
        const Cell cell = nearMap(pointer.cell);
        if (figure_ == Figure::Brush)
            sketch_->brushed.unite(strokeCells(level().grid, sketch_->corners.back(), cell, size_));
        sketch_->corners = {sketch_->corners.front(), cell};
        emit changed();
    }

    void release(const Pointer& pointer) override {
        if (!sketch_ || figure_ == Figure::Polygon) return;
        const bool isClick = figure_ == Figure::Rectangle && sketch_->effect == Effect::Create &&
                             sketch_->corners.front() == pointer.cell;
        // A click on an area selects it, so that it can be changed without leaving the tool.
        if (const Area* area = isClick ? areaUnder(pointer) : nullptr) {
            cancel();
            select(keyOf(*area));
            return;
        }
        drag(pointer);
        apply();
    }

    void doubleClick(const Pointer& pointer) override {
        // The first click may have closed a polygon, and the second must not start another.
        if (figure_ == Figure::Polygon && !sketch_) return;
        press(pointer);
        if (figure_ == Figure::Polygon) closePolygon();
    }

    void rightClick(const Pointer& pointer) override {
        if (sketch_)
            closePolygon();
        else if (const Area* area = areaUnder(pointer))
            select(keyOf(*area));
    }

    bool keyPress(const QKeyEvent& event) override {
        if (!sketch_ || figure_ != Figure::Polygon) return false;
        if (event.key() == Qt::Key_Backspace) {
            sketch_->corners.pop_back();
            if (sketch_->corners.empty()) sketch_.reset();
            emit changed();
            return true;
        }
        const bool closes = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
        if (closes) closePolygon();
        return closes;
    }

    void finish() override { figure_ == Figure::Polygon ? closePolygon() : apply(); }

    void cancel() override {
        sketch_.reset();
        emit changed();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        if (!sketch_) {
            if (const auto& pointer = hovered())
                paintPreview(painter, view,
                             brushCells(view.grid(), nearMap(pointer->cell), figure_ == Figure::Brush ? size_ : 1),
                             pointer->floors, tintOf(effectOf(pointer->modifiers)));
            return;
        }
        const FloorChoice& floors = sketch_->floor.choice();
        const QColor tint = tintOf(sketch_->effect);
        if (figure_ == Figure::Rectangle)
            paintFigurePreview(painter, view, boxOf(*sketch_), false, floors, tint);
        else if (figure_ == Figure::Brush)
            paintPreview(painter, view, sketch_->brushed, floors, tint);
        else
            paintPolygon(painter, view, *sketch_, tint);
    }

private:
    enum class Figure : std::uint8_t { Rectangle, Polygon, Brush };
    enum class Effect : std::uint8_t { Create, Add, Take };

    struct Sketch {
        Effect effect;
        AreaFloor floor;
        std::vector<Cell> corners; ///< of a stroke, its first and its latest cell
        CellSet brushed = {};
    };

    static CellRect boxOf(const Sketch& sketch) {
        CellRect box;
        for (const Cell corner : sketch.corners)
            box = box.united(CellRect::of(corner));
        return box;
    }

    /// In a tilted view the pointer can be near the horizon.
    Cell nearMap(Cell cell) const {
        const CellRect reach = level().grid.bounds().grown(256);
        return {std::clamp(cell.x, reach.left, reach.right), std::clamp(cell.y, reach.top, reach.bottom)};
    }

    /// Null unless exactly one is selected.
    const Area* selectedArea() const {
        const auto& keys = workspace().choices().objects;
        if (!keys) return nullptr;
        const auto isSelected = [&](const Area& area) { return keys->contains(keyOf(area)); };
        const auto& areas = level().areas;
        return std::ranges::count_if(areas, isSelected) == 1 ? &*std::ranges::find_if(areas, isSelected) : nullptr;
    }

    /// The smallest, which the others would hide.
    const Area* areaUnder(const Pointer& pointer) const {
        const Area* found = nullptr;
        for (const Area& area : level().areas)
            if (pointer.surface && !isHiddenIn(workspace().choices().view, area) &&
                holdsSurface(level(), area.cells, *pointer.surface) &&
                (!found || area.cells.size() <= found->cells.size()))
                found = &area;
        return found;
    }

    void select(const ObjectKey& key) const {
        workspace().choose(
            [&](Choices& choices) { choices.objects = std::make_shared<const ObjectKeys>(ObjectKeys{key}); });
    }

    Effect effectOf(Qt::KeyboardModifiers modifiers) const {
        if (modifiers.testFlag(Qt::ControlModifier)) return Effect::Take;
        return modifiers.testFlag(Qt::ShiftModifier) && selectedArea() ? Effect::Add : Effect::Create;
    }

    std::string chosenKind() const { return kinds_ ? kinds_->kind() : std::string(); }

    QColor tintOf(Effect effect) const {
        if (effect == Effect::Take) return inkColor;
        const Area* area = effect == Effect::Add ? selectedArea() : nullptr;
        return areaKindColor(level(), area ? area->kind : chosenKind());
    }

    void paintPolygon(QPainter& painter, const Projection& view, Sketch sketch, const QColor& tint) const {
        if (const auto& pointer = hovered()) sketch.corners.push_back(nearMap(pointer->cell));
        const FloorChoice& floors = sketch.floor.choice();
        QPolygonF outline;
        for (const Cell corner : sketch.corners)
            outline << view.centreOf(view.level().spotOf({corner.x, corner.y, floors.nearZ}));
        if (boxOf(sketch).area() <= 5000)
            paintPreview(painter, view, polygonCells(view.grid(), sketch.corners), floors, tint);
        else
            paintPreviewPolygon(painter, outline, tint);
        painter.setPen(QPen(QColor(inkColor), 1.5));
        painter.setBrush(Qt::white);
        for (const QPointF corner : outline)
            painter.drawEllipse(corner, 4, 4);
    }

    void closePolygon() { sketch_ && sketch_->corners.size() > 2 ? apply() : cancel(); }

    void apply() {
        const std::optional<Sketch> drawn = std::exchange(sketch_, std::nullopt);
        emit changed();
        if (!drawn) return;
        const Sketch& sketch = *drawn;
        const Area* selected = sketch.effect == Effect::Create ? nullptr : selectedArea();
        const bool takes = sketch.effect == Effect::Take;
        if (takes && !selected) return;
        const std::string kind = chosenKind();
        Area area = selected ? *selected : Area{kind.empty() ? tr("area").toStdString() : kind, kind, {}};
        const CellRect box = boxOf(sketch).clipped(level().grid.bounds());
        const Figure figure = figure_;
        const auto change = [&](Level& changed, const Progress& progress) {
            CellSet cells = figure == Figure::Rectangle ? CellSet(box) : sketch.brushed;
            if (figure == Figure::Polygon) cells = polygonCells(changed.grid, sketch.corners);
            area.cells = takes ? withoutSurfaces(changed, area.cells, cells, sketch.floor)
                               : withSurfaces(changed, area.cells, cells, sketch.floor, progress);
            store(changed, area);
        };
        const QString label = !selected ? tr("Add Area") : takes ? tr("Shrink Area") : tr("Extend Area");
        if (!editCells(workspace(), label, figure == Figure::Brush ? sketch.brushed.size() : box.area(), change))
            return;
        if (!area.cells.empty())
            select(keyOf(area));
        else if (!takes)
            emit workspace().messageWanted(tr("An area needs ground to lie on."));
    }

    /// A new one gets its id here, and one with no cells left goes.
    static void store(Level& changed, Area& area) {
        if (area.cells.empty())
            removeObjects(changed, {keyOf(area)});
        else if (area.id.empty())
            area = addObject(changed.areas, area);
        else
            *findNamed(changed.areas, area.name) = area;
        if (placesInSets(changed) > mostPlacesInSets) throw std::runtime_error(tooManyPlacesText());
    }

    Figure figure_ = Figure::Rectangle;
    int size_ = 3;
    QSpinBox* sizeOption_ = nullptr;
    AreaKindBox* kinds_ = nullptr;
    std::optional<Sketch> sketch_;
};

} // namespace

std::unique_ptr<Tool> makeAreaTool(Workspace& workspace) {
    return std::make_unique<AreaTool>(workspace);
}

} // namespace cairn
