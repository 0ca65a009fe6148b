#include "editor/features/objects/ObjectTool.h"

#include "editor/features/objects/ObjectCommands.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/ObjectPainter.h"
#include "engine/authoring/edit/objects/ObjectMoves.h"

#include <QApplication>
#include <QCursor>
#include <QKeyEvent>

#include <numbers>

namespace cairn {

void ObjectTool::hold(const ObjectGrip& grip, const Pointer& pointer) {
    if (!choice_.keys().contains(grip.object)) choice_.select({grip.object});
    const bool byEnd = grip.end && choice_.isOnly(grip.object);
    held_ = {byEnd ? Held::What::End : Held::What::Whole, choice_.label(tr("Move %1")), grip, pointer.cell};
    emit choice_.panelWanted();
    emit changed();
}

bool ObjectTool::holdEnd(std::string_view noun, const Pointer& pointer) {
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) return false;
    const std::vector<ObjectGrip> grips = gripsAt(choice_, pointer);
    const auto found =
        std::ranges::find_if(grips, [&](const ObjectGrip& grip) { return grip.end && grip.object.noun == noun; });
    if (found != grips.end()) hold(*found, pointer);
    return found != grips.end();
}

std::optional<Point> ObjectTool::facingHandle(double scale) const {
    const Marker* marker = choice_.only<Marker>();
    const ViewOptions& options = workspace().choices().view;
    if (!marker || (!marker->facing && !offersFacing()) || isHiddenIn(options, *marker) ||
        !level().grid.contains(marker->place.cell()) ||
        !isOnShownStorey(level(), options, level().spotOf(marker->place)))
        return std::nullopt;
    return level().grid.centre(marker->place.cell()) +
           facingDirection(marker->facing.value_or(0)) * ((markerRadius(scale) + 22) / scale);
}

bool ObjectTool::holdFacing(const Pointer& pointer) {
    const std::optional<Point> handle = facingHandle(pointer.scale);
    if (!handle || pointer.modifiers.testFlag(Qt::ShiftModifier) ||
        distance(*handle, pointer.ground) * pointer.scale > 7)
        return false;
    startTurning(tr("Turn Marker"), markerRadius(pointer.scale));
    return true;
}

void ObjectTool::startTurning(const QString& label, double deadZone) {
    held_ = {Held::What::Facing, label};
    held_->deadZone = deadZone;
    emit changed();
}

void ObjectTool::turn(const Pointer& pointer) {
    const Marker* marker = choice_.only<Marker>();
    if (!marker) return;
    const Point ahead = pointer.ground - level().grid.centre(marker->place.cell());
    const double step = pointer.modifiers.testFlag(Qt::ControlModifier) ? 1 : 15;
    std::optional<double> facing;
    if (distance(ahead, {}) * pointer.scale > held_->deadZone)
        facing = std::fmod(std::round(std::atan2(ahead.y, ahead.x) * 180 / std::numbers::pi / step) * step + 360, 360);
    if (facing == marker->facing) return;
    Level draft = level();
    choice_.all<Marker>(draft).front()->facing = facing;
    document().preview(std::move(draft));
}

std::optional<CheckEnd> ObjectTool::checkEndAt(const Pointer& pointer) const {
    for (const ObjectGrip& grip : gripsAt(choice_, pointer))
        if (grip.object.noun == Marker::noun) return CheckEnd::atMarker(grip.object.id);
    return pointer.surface ? std::optional<CheckEnd>(placeOf(*pointer.surface)) : std::nullopt;
}

std::optional<CheckEnd> ObjectTool::targetAt(const Pointer& pointer) const {
    if (held_->what == Held::What::Whole) return CheckEnd(pointer.cell.x, pointer.cell.y);
    if (held_->grip.object.noun == Check::noun) return checkEndAt(pointer);
    if (!pointer.surface) return std::nullopt;
    // An end stays on its floor, under a deck too, unless that floor is not there or the view picks floors itself.
    const Spot onFloor = level().spotOf({pointer.cell.x, pointer.cell.y, held_->grip.spot.z});
    const bool keeps = !pointer.floors.nearZ && std::abs(onFloor.z - held_->grip.spot.z) <= 2 &&
                       isOnShownStorey(level(), workspace().choices().view, onFloor);
    return CheckEnd(placeOf(keeps ? onFloor : *pointer.surface));
}

void ObjectTool::drag(const Pointer& pointer) {
    if (!held_) return;
    if (held_->what == Held::What::Facing) {
        turn(pointer);
        return;
    }
    if (!held_->last && pointer.cell == held_->from) return;
    const std::optional<CheckEnd> target = targetAt(pointer);
    if (!target || target == held_->last) return;
    held_->last = target;
    Level draft = *document().history().current();
    if (held_->what == Held::What::End)
        moveEnd(draft, held_->grip.object, held_->grip.end.value(), *target);
    else if (!moveObjects(draft, choice_.keys(), draft.grid.axial(pointer.cell) - draft.grid.axial(held_->from)))
        return;
    document().preview(std::move(draft));
}

void ObjectTool::rightClick(const Pointer& pointer) {
    if (isBusy()) {
        cancel();
        return;
    }
    std::vector<ObjectKey> nearby;
    for (const ObjectGrip& grip : gripsAt(choice_, pointer))
        nearby.push_back(grip.object);
    if (!nearby.empty() && !choice_.keys().contains(nearby.front())) choice_.select({nearby.front()});
    popUpObjectMenu(choice_, QApplication::activeWindow(), QCursor::pos(), nearby);
}

bool ObjectTool::keyPress(const QKeyEvent& event) {
    const bool removes = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    if (removes && isBusy()) {
        cancel();
        return true;
    }
    if (removes) return removeChosen(choice_);
    if (choice_.keys().empty() || isBusy()) return false;
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event.key()) {
    case Qt::Key_Left: nudgeChosen(choice_, {-step, 0}); break;
    case Qt::Key_Right: nudgeChosen(choice_, {step, 0}); break;
    case Qt::Key_Up: nudgeChosen(choice_, {0, -step}); break;
    case Qt::Key_Down: nudgeChosen(choice_, {0, step}); break;
    case Qt::Key_F2: emit choice_.renameWanted(); break;
    default: return false;
    }
    return true;
}

void ObjectTool::finish() {
    if (const auto held = std::exchange(held_, std::nullopt)) document().commit(held->label);
    emit changed();
}

void ObjectTool::cancel() {
    if (!isBusy()) choice_.select({});
    if (std::exchange(held_, std::nullopt)) document().dropDraft();
    emit changed();
}

void ObjectTool::paint(QPainter& painter, const Projection& view) const {
    const std::optional<Point> handle = facingHandle(view.scale());
    if (!handle) return;
    const Marker& marker = *choice_.only<Marker>();
    const QPointF knob = view.toScreen(*handle, level().spotOf(marker.place).z);
    painter.setPen(QPen(QColor(inkColor), 1.5));
    painter.setBrush(withAlpha(Qt::white, marker.facing ? 255 : 120));
    painter.drawEllipse(knob, 4.5, 4.5);
    view.labels().keepClear({knob - QPointF(5, 5), knob + QPointF(5, 5)});
}

} // namespace cairn
