#include "editor/features/objects/ObjectChoice.h"

#include "editor/framework/tools/CellOutline.h"
#include "editor/headless/render/painters/ObjectPainter.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"

namespace cairn {

QString editLabel(const QString& pattern, std::string_view noun) {
    const QString word = QObject::tr(std::string(noun).c_str());
    return pattern.arg(word.left(1).toUpper() + word.mid(1));
}

std::shared_ptr<const ObjectKeys> sharedKeys(ObjectKeys keys) {
    return keys.empty() ? nullptr : std::make_shared<const ObjectKeys>(std::move(keys));
}

ObjectChoice& ObjectChoice::of(Workspace& workspace) {
    auto* found = workspace.findChild<ObjectChoice*>();
    return found ? *found : *new ObjectChoice(workspace);
}

ObjectChoice::ObjectChoice(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        route_ = workspace_.choices().route;
        objects_ = workspace_.choices().objects;
    });
    for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, &ObjectChoice::followRoute);
    workspace.addDecoration([this](QPainter& painter, const Projection& view) {
        constexpr std::size_t mostOutlined = 64;
        const std::vector<const PrefabCopy*> copies = all<PrefabCopy>(workspace_.level());
        for (const PrefabCopy* copy : std::span(copies).first(std::min(copies.size(), mostOutlined)))
            paintOutline(painter, view, cellsOfCopy(*copy, workspace_.level().grid), {view.scene().options.slice});
        paintObjects(painter, view, {showsChecks_, keys().empty() ? nullptr : &keys()});
    });
}

const ObjectChoice::Found& ObjectChoice::found() const {
    const std::shared_ptr<const ObjectKeys>& asked = workspace_.choices().objects;
    if (found_.level == workspace_.document().level() && found_.asked == asked) return found_;
    found_ = {workspace_.document().level(), asked};
    forEachObjectList(
        [&]<class Item>(const std::vector<Item>& items) {
            std::vector<std::size_t>& positions = found_.positions[Item::noun];
            for (std::size_t position = 0; asked && position < items.size(); ++position) {
                ObjectKey key = keyOf(items[position]);
                if (!asked->contains(key)) continue;
                positions.push_back(position);
                found_.keys.insert(std::move(key));
            }
        },
        *found_.level);
    return found_;
}

std::string_view ObjectChoice::noun() const {
    return !keys().empty() && keys().begin()->noun == keys().rbegin()->noun ? keys().begin()->noun : std::string_view();
}

QString ObjectChoice::label(const QString& pattern) const {
    return keys().size() == 1 ? editLabel(pattern, noun()) : pattern.arg(tr("%1 Objects").arg(keys().size()));
}

void ObjectChoice::select(ObjectKeys objects) {
    const std::shared_ptr<const ObjectKeys>& now = workspace_.choices().objects;
    if (now ? *now == objects : objects.empty()) return;
    workspace_.choose([&](Choices& choices) { choices.objects = sharedKeys(std::move(objects)); });
}

void ObjectChoice::followRoute() {
    workspace_.choose([this](Choices& choices) {
        if (choices.route != route_ && choices.objects == objects_) {
            const Route* route = findNamed(workspace_.level().routes, choices.route);
            choices.objects = route ? sharedKeys({keyOf(*route)}) : nullptr;
        }
        const bool hasRoute =
            choices.objects && std::ranges::count(*choices.objects, Route::noun, &ObjectKey::noun) > 0;
        const Route* route = hasRoute ? only<Route>() : nullptr;
        choices.route = route_ = route ? route->name : std::string();
        objects_ = choices.objects;
    });
}

void ObjectChoice::setShowsChecks(bool shown) {
    if (std::exchange(showsChecks_, shown) != shown) emit workspace_.repaintWanted();
}

} // namespace cairn
