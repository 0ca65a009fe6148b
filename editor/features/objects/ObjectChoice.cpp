#include "editor/features/objects/ObjectChoice.h"

namespace cairn {

QString editLabel(const QString& pattern, std::string_view kind) {
    const QString noun = QObject::tr(std::string(kind).c_str());
    return pattern.arg(noun.left(1).toUpper() + noun.mid(1));
}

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
    return selected_ && visitObject(workspace_.level(), *selected_, [](const auto& /*item*/) {}) ? selected_
                                                                                                 : std::nullopt;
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
    workspace_.document().edit(editLabel(tr("Remove %1"), object->kind), [&](Level& level) {
        forEachPlacedList(level, [&](auto& items) {
            std::erase_if(items,
                          [&](const auto& item) { return item.noun == object->kind && item.name == object->name; });
        });
    });
    return true;
}

bool ObjectChoice::showsChecks() const {
    const std::optional<ObjectRef> object = selected();
    return panelInUse_ || (object && object->kind == Check::noun);
}

void ObjectChoice::setPanelInUse(bool inUse) {
    if (std::exchange(panelInUse_, inUse) != inUse) emit workspace_.repaintWanted();
}

} // namespace cairn
