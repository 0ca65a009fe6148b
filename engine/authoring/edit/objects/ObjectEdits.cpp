#include "engine/authoring/edit/objects/ObjectEdits.h"

#include "engine/authoring/edit/objects/References.h"

namespace cairn {
namespace {

void pinChecksTo(Level& level, const ObjectKeys& leaving) {
    const ByIdentity markers(level.markers);
    for (Check& check : level.checks)
        for (CheckEnd* end : {&check.from, &check.to})
            if (const Marker* marker = markers.find(end->marker); marker && leaving.contains(keyOf(*marker)))
                *end = marker->place;
}

void clearReferencesTo(Level& level, const std::unordered_set<std::string>& gone) {
    const ReferenceFields fields(level.kinds);
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items)
                fields.forEach(item, [&](const KindField& field, const std::string& id) {
                    if (gone.contains(id)) clearReference(item, field);
                });
        },
        level);
    for (PrefabCopy& copy : level.copies)
        std::erase_if(copy.objects, [&](const std::string& id) { return gone.contains(id); });
}

template <class Item>
void shiftObject(Item& item, const Grid& grid, Axial by) {
    const auto shift = [&](auto& at, const FieldInfo& /*info*/) {
        const Cell cell = grid.cellOf(grid.axial({at.x, at.y}) + by);
        at.x = std::clamp(cell.x, -farthestPlace, farthestPlace);
        at.y = std::clamp(cell.y, -farthestPlace, farthestPlace);
    };
    forEachValue<Place>(item, shift);
    forEachValue<Cell>(item, shift);
}

} // namespace

void removeObjects(Level& level, const ObjectKeys& keys) {
    if (keys.empty()) return;
    pinChecksTo(level, keys);
    std::unordered_set<std::string> gone;
    for (const ObjectKey& key : keys)
        gone.insert(key.id);
    forEachObjectList(
        [&](auto& items) {
            std::erase_if(items, [&](const auto& item) { return keys.contains(keyOf(item)); });
            // An id is unique only within its list.
            for (const auto& item : items)
                gone.erase(item.id);
        },
        level);
    clearReferencesTo(level, gone);
}

ObjectKeys duplicateObjects(Level& level, const ObjectKeys& keys, Axial by) {
    ObjectKeys made;
    NewIds ids;
    forEachObjectList(
        [&]<class Item>(std::vector<Item>& items) {
            if (std::is_same_v<Item, PrefabCopy>) return;
            Unused names(items, &Item::name);
            for (std::size_t index = 0, count = items.size(); index < count; ++index) {
                if (!keys.contains(keyOf(items[index]))) continue;
                Item twin = items[index];
                twin.name = nameLike(names, twin.name);
                twin.id = freshId();
                shiftObject(twin, level.grid, by);
                ids.add(keyOf(items[index]), twin.id);
                made.insert(keyOf(twin));
                items.push_back(std::move(twin));
            }
        },
        level);
    const ReferenceFields fields(level.kinds);
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items)
                if (made.contains(keyOf(item))) ids.follow(item, fields);
        },
        level);
    return made;
}

} // namespace cairn
