#include "editor/features/objects/ObjectTool.h"

#include "editor/framework/tools/CellOutline.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"

#include <QKeyEvent>

namespace cairn {

QString ObjectTool::hint() const {
    if (first_) return tr("Click the other end. Escape drops it.");
    if (ends_ == 1)
        return tr("Click to place a %1, or drag one. Delete removes the selected one.").arg(info().name.toLower());
    return tr("Click the start, or drag an end. Shift+click starts on an end. Delete removes the selected one.");
}

std::optional<ObjectTool::Handle> ObjectTool::handleAt(const Pointer& pointer) const {
    constexpr double reach = 6; // pixels
    const std::optional<ObjectRef> selected = choice_.selected();
    std::optional<Handle> found;
    forEachPlacedList(level(), [&]<class Item>(const std::vector<Item>& items) {
        if (Item::noun != kind_) return;
        for (const Item& item : items) {
            std::size_t end = 0;
            forEachPlace(item, [&](const Place& place) {
                const Spot spot = level().spotOf(place);
                const bool hit =
                    spot.cell() == pointer.cell
                        ? !pointer.surface || pointer.surface->z == spot.z
                        : distance(level().grid.centre(spot.cell()), pointer.ground) * pointer.scale < reach;
                // Of several in one place, the selected one is meant.
                if (hit && (!found || found->object != selected)) found = Handle{{kind_, item.name}, end};
                ++end;
            });
        }
    });
    return found;
}

void ObjectTool::press(const Pointer& pointer) {
    if (held_) finish();
    if (!first_ && !pointer.modifiers.testFlag(Qt::ShiftModifier)) held_ = handleAt(pointer);
    if (held_) {
        heldAt_ = pointer.surface;
        choice_.select(held_->object);
        emit choice_.panelWanted();
    } else if (pointer.surface && ends_ == 1) {
        place(*pointer.surface, *pointer.surface);
    } else if (pointer.surface && !first_) {
        first_ = pointer.surface;
    }
    emit changed();
}

void ObjectTool::drag(const Pointer& pointer) {
    if (!held_ || !pointer.surface || pointer.surface == heldAt_) return;
    heldAt_ = pointer.surface;
    Level draft = level();
    std::size_t end = 0;
    visitObject(draft, held_->object, [&](auto& item) {
        forEachPlace(item, [&](Place& place) {
            if (end++ == held_->end) place = placeOf(*pointer.surface);
        });
    });
    document().preview(std::move(draft));
}

void ObjectTool::release(const Pointer& pointer) {
    if (held_)
        finish();
    else if (first_ && pointer.surface && pointer.surface != first_)
        place(*first_, *pointer.surface);
}

void ObjectTool::place(Spot from, Spot to) {
    std::string name;
    first_.reset();
    document().edit(editLabel(tr("Add %1"), kind_),
                    [&](Level& level) { name = add(level, placeOf(from), placeOf(to)); });
    choice_.select(ObjectRef{kind_, name});
    emit choice_.panelWanted();
    emit changed();
}

bool ObjectTool::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Delete && event.key() != Qt::Key_Backspace) return false;
    if (!first_) return choice_.removeSelected();
    cancel();
    return true;
}

void ObjectTool::finish() {
    first_.reset();
    if (std::exchange(held_, std::nullopt)) document().commit(editLabel(tr("Move %1"), kind_));
    emit changed();
}

void ObjectTool::cancel() {
    if (!first_ && !held_) choice_.select({});
    first_.reset();
    if (std::exchange(held_, std::nullopt)) document().dropDraft();
    emit changed();
}

void ObjectTool::paint(QPainter& painter, const Projection& view) const {
    if (kind_ == Check::noun && !choice_.showsChecks()) paintObjects(painter, view, {.checks = true, .others = false});
    if (hovered() && view.grid().contains(hovered()->cell))
        paintOutline(painter, view, CellSet(CellRect::of(hovered()->cell)), hovered()->floors);
    if (!first_) return;
    const QPointF start = view.centreOf(*first_);
    if (hovered() && hovered()->surface && hovered()->surface != first_)
        paintMove(painter, MoveKind::Link, {start, view.centreOf(*hovered()->surface)}, color_, 2.5);
    painter.setPen(QPen(QColor(inkColor), 1.5));
    painter.setBrush(color_);
    painter.drawEllipse(start, 6, 6);
}

} // namespace cairn
