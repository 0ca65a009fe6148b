#include "editor/framework/forms/Icons.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/terrain/GridLines.h"
#include "engine/authoring/edit/terrain/Rooms.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>

namespace cairn {
namespace {

/// Lists the layers that tools may use, after an entry for none. It holds on to a choice by name, from level to level.
class RoomLayerBox final : public QComboBox {
public:
    /// Until the designer chooses, `forWalls` makes it show the topmost solid layer.
    RoomLayerBox(Workspace& workspace, QString none, bool forWalls)
        : workspace_(workspace), none_(std::move(none)), forWalls_(forWalls) {
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(8);
        connect(this, &QComboBox::activated, this, [this](int row) { chosen_ = row == 0 ? QString() : itemText(row); });
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            if (listed_ != workspace_.level().layers) refill();
        });
        refill();
    }

    std::optional<char> key() const {
        return currentIndex() > 0 ? std::optional(currentData().toChar().toLatin1()) : std::nullopt;
    }

private:
    void refill() {
        listed_ = workspace_.level().layers;
        clear();
        addItem(none_);
        int usual = 0;
        for (std::size_t index = listed_.size(); index-- > 0;) {
            const Layer* layer = &listed_[index];
            if (layer->locked || layer->hidden) continue;
            if (usual == 0 && forWalls_ && layer->solid()) usual = count();
            addItem(swatchIcon(layerColor(*layer)), QString::fromStdString(layer->name), QChar::fromLatin1(layer->key));
        }
        const int row = !chosen_ ? -1 : chosen_->isEmpty() ? 0 : findText(*chosen_);
        setCurrentIndex(row < 0 ? usual : row);
    }

    Workspace& workspace_;
    QString none_;
    bool forWalls_;
    std::vector<Layer> listed_;
    std::optional<QString> chosen_; ///< empty for none
};

/// Makes a floor, walls and a roof in one drag.
class RoomTool final : public Tool {
public:
    explicit RoomTool(Workspace& workspace) : Tool(workspace, {"room", tr("Room"), "room", "U"}) {}

    QString hint() const override {
        if (!start_ || !hovered()) return tr("Drag out a room. Start on a roof to add a storey.");
        const RoomPlan plan = planBetween(*start_, *hovered());
        return tr("%1 × %2 cells, floor at %3, ceiling at %4")
            .arg(plan.box.width())
            .arg(plan.box.height())
            .arg(plan.floor)
            .arg(plan.floor + plan.height);
    }

    void addOptions(QToolBar& bar) override {
        const QList<QAction*> shapes = addChoiceOption(bar, "room.shape", {tr("Rectangle"), tr("Ellipse")},
                                                       [this](int index) { round_ = index == 1; });
        shapes[0]->setIcon(themedIcon("rectangle"));
        shapes[1]->setIcon(themedIcon("ellipse"));
        addNumberOption(bar, "room.height", tr("Height"), height_, 1, 999)
            ->setToolTip(tr("Steps from the floor to the ceiling"));
        const auto addLayers = [&](const char* id, const QString& label, const QString& none, bool forWalls) {
            auto* title = new QLabel(label);
            title->setContentsMargins(8, 0, 4, 0);
            bar.addWidget(title);
            auto* box = new RoomLayerBox(workspace(), none, forWalls);
            box->setObjectName(id);
            box->setAccessibleName(label);
            bar.addWidget(box);
            return box;
        };
        walls_ = addLayers("room.walls", tr("Walls"), tr("None"), true);
        floor_ = addLayers("room.floor", tr("Floor"), tr("Plain"), false);
        bar.addSeparator();
        roof_ = new QCheckBox(tr("Roof"));
        roof_->setObjectName("room.roof");
        roof_->setChecked(true);
        roof_->setFocusPolicy(Qt::TabFocus);
        bar.addWidget(roof_);
    }

    void hover(const std::optional<Pointer>& pointer) override {
        Tool::hover(pointer);
        if (start_) emit changed(); // the box also changes within a cell
    }

    void press(const Pointer& pointer) override {
        document().endGesture();
        cancel();
        if (pointer.surface || level().columns.at(pointer.cell).empty())
            start_ = pointer;
        else
            emit workspace().messageWanted(tr("A room must start on a surface. Page Up shows the one above."));
    }

    void release(const Pointer& pointer) override {
        const std::optional<Pointer> start = start_;
        cancel();
        constexpr double longestClick = 0.4;
        if (!start || distance(start->ground, pointer.ground) <= longestClick) return;
        RoomPlan plan = planBetween(*start, pointer);
        if (plan.box.empty()) return;
        if (plan.floor + plan.height >= maxHeight) {
            emit workspace().messageWanted(tr("The room would rise above the greatest height, %1.").arg(maxHeight));
            return;
        }
        const auto selection = workspace().choices().selection;
        plan.within = selection.get();
        const auto build = [&](Level& changed, const Progress& progress) { buildRoom(changed, plan, progress); };
        if (!editCells(workspace(), tr("Build Room"), plan.box.area(), build) || !plan.roof) return;
        // Doors and furniture come next, and the roof would hide them.
        workspace().choose([&](Choices& choices) { choices.view.slice = plan.floor + plan.height; });
        emit workspace().messageWanted(tr("The roof is cut away. Page Up shows it; the Wall tool adds doors."));
    }

    void finish() override { cancel(); }

    void cancel() override {
        if (std::exchange(start_, std::nullopt)) emit changed();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        if (!hovered()) return;
        const CellRect box = start_ ? planBetween(*start_, *hovered()).box
                                    : CellRect::of(hovered()->cell).clipped(level().grid.bounds());
        if (box.empty()) return;
        paintFigurePreview(painter, view, box, round_, start_.value_or(*hovered()).floors, plainGroundColor,
                           workspace().choices().selection.get());
    }

private:
    /// In a tilted view the pointer can be a very long way off.
    Point groundNearMap(const Pointer& pointer) const {
        const auto [first, last] = level().grid.boxOf(level().grid.bounds().grown(1));
        return {std::clamp(pointer.ground.x, first.x, last.x), std::clamp(pointer.ground.y, first.y, last.y)};
    }

    RoomPlan planBetween(const Pointer& from, const Pointer& to) const {
        const RoomPlan plan{.box = roomBetween(level().grid, groundNearMap(from), groundNearMap(to)),
                            .round = round_,
                            .height = height_,
                            .roof = roof_->isChecked(),
                            .floorLayer = floor_->key(),
                            .wallLayer = walls_->key()};
        return from.surface ? standingOn(level(), *from.surface, plan) : plan;
    }

    std::optional<Pointer> start_;
    bool round_ = false;
    int height_ = 4;
    RoomLayerBox* walls_ = nullptr;
    RoomLayerBox* floor_ = nullptr;
    QCheckBox* roof_ = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeRoomTool(Workspace& workspace) {
    return std::make_unique<RoomTool>(workspace);
}

} // namespace cairn
