#include "editor/features/objects/ObjectTool.h"
#include "editor/framework/tools/CellOutline.h"

#include <QLineF>

namespace cairn {
namespace {

class SelectObjectsTool final : public ObjectTool {
public:
    explicit SelectObjectsTool(Workspace& workspace)
        : ObjectTool(workspace, {"objects", tr("Select"), "pointer", "V"}) {
        connect(&choice(), &ObjectChoice::pickWanted, this, [this](const ObjectTaker& take) {
            take_ = take;
            takeFor_ = this->workspace().choices().objects;
            emit changed();
        });
        connect(&workspace, &Workspace::choicesChanged, this, [this] {
            if (take_ && takeFor_ != this->workspace().choices().objects) cancel();
        });
    }

    QString hint() const override {
        if (take_) return tr("Click the object to refer to. Escape leaves the field as it is.");
        if (choice().keys().empty()) return tr("Click an object, or drag a box round several. Ctrl+F finds one.");
        return tr("%1 selected. Drag or use the arrow keys to move, Shift+click to add, right-click for more.")
            .arg(choice().keys().size());
    }

    void press(const Pointer& pointer) override {
        const auto take = std::exchange(take_, {});
        finish();
        if (!take && holdFacing(pointer)) return;
        const std::vector<ObjectGrip> grips = gripsAt(choice(), pointer);
        if (take) {
            if (grips.empty())
                take_ = take;
            else
                take(grips.front().object);
            return;
        }
        pressed_ = {pointer, pointer.ground, grips.empty() ? std::nullopt : std::optional(grips.front().object)};
        if (grips.empty() || extends(pointer)) return;
        // A drag in an area that is not selected is a box, or the markers in it could not be boxed.
        const ObjectKey& object = grips.front().object;
        if (object.noun == PrefabCopy::noun || (object.noun == Area::noun && !choice().keys().contains(object))) return;
        pressed_->holds = true;
        hold(grips.front(), pointer);
    }

    void drag(const Pointer& pointer) override {
        if (pressed_) {
            pressed_->to = pointer.ground;
            pressed_->dragged = pressed_->dragged || QLineF(pressed_->at.pixel, pointer.pixel).length() > 4;
            emit changed();
        }
        ObjectTool::drag(pointer);
    }

    void release(const Pointer& pointer) override {
        const std::optional<Pressed> pressed = pressed_;
        finish();
        if (!pressed || (pressed->holds && pressed->dragged)) return;
        ObjectKeys keys = extends(pressed->at) ? choice().keys() : ObjectKeys();
        if (pressed->dragged)
            keys.merge(objectsInBox(choice(), pressed->at.ground, pointer.ground));
        else if (pressed->object && keys.erase(*pressed->object) == 0)
            keys.insert(*pressed->object);
        choice().select(std::move(keys));
        if (!choice().keys().empty()) emit choice().panelWanted();
        emit changed();
    }

    void finish() override {
        pressed_.reset();
        take_ = {};
        ObjectTool::finish();
    }

    void cancel() override {
        ObjectTool::cancel();
        pressed_.reset();
        take_ = {};
        emit changed();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        ObjectTool::paint(painter, view);
        if (!pressed_ || !pressed_->dragged || pressed_->holds) return;
        const Point from = pressed_->at.ground, to = pressed_->to;
        QPolygonF box;
        for (const Point corner : {from, Point{to.x, from.y}, to, Point{from.x, to.y}})
            box << view.toScreen(corner, pressed_->at.surface.value_or(Spot{}).z);
        paintPreviewPolygon(painter, box, QColor(90, 160, 255, 50));
    }

private:
    struct Pressed {
        Pointer at;
        Point to;
        std::optional<ObjectKey> object;
        bool holds = false;
        bool dragged = false;
    };

    static bool extends(const Pointer& pointer) {
        return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    }

    bool offersFacing() const override { return true; }
    bool isBusy() const override { return pressed_ || take_ || ObjectTool::isBusy(); }

    std::optional<Pressed> pressed_;
    ObjectTaker take_;                          ///< of a reference that is being picked
    std::shared_ptr<const ObjectKeys> takeFor_; ///< whose reference that is
};

} // namespace

std::unique_ptr<Tool> makeSelectObjectsTool(Workspace& workspace) {
    return std::make_unique<SelectObjectsTool>(workspace);
}

} // namespace cairn
