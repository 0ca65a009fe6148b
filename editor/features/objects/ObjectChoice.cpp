#include "editor/features/objects/ObjectChoice.h"

namespace cairn {

ObjectChoice& ObjectChoice::of(Workspace& workspace) {
    auto* found = workspace.findChild<ObjectChoice*>();
    return found ? *found : *new ObjectChoice(workspace);
}

ObjectChoice::ObjectChoice(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::documentSwitched, this, [this] { select({}); });
    workspace.addDecoration([this](QPainter& painter, const Projection& view) {
        paintObjects(painter, view, {.checks = showsChecks(), .selected = selected()});
    });
}

std::optional<ObjectRef> ObjectChoice::selected() const {
    const auto holds = [this](const auto& items) { return findNamed(items, selected_->name) != nullptr; };
    return selected_ && visitObjects(workspace_.level(), selected_->kind, holds) ? selected_ : std::nullopt;
}

void ObjectChoice::select(std::optional<ObjectRef> object) {
    if (object == selected_) return;
    selected_ = std::move(object);
    emit changed();
    emit workspace_.repaintWanted();
}

bool ObjectChoice::removeSelected() {
    const std::optional<ObjectRef> object = selected();
    if (!object) return false;
    const std::array labels{tr("Remove Marker"), tr("Remove Link"), tr("Remove Check")};
    workspace_.document().edit(labels[static_cast<std::size_t>(object->kind)], [&](Level& level) {
        visitObjects(level, object->kind, [&](auto& items) {
            std::erase_if(items, [&](const auto& item) { return item.name == object->name; });
        });
    });
    return true;
}

bool ObjectChoice::showsChecks() const {
    const std::optional<ObjectRef> object = selected();
    return panelInUse_ || (object && object->kind == ObjectKind::Check);
}

void ObjectChoice::setPanelInUse(bool inUse) {
    if (std::exchange(panelInUse_, inUse) != inUse) emit workspace_.repaintWanted();
}

} // namespace cairn
