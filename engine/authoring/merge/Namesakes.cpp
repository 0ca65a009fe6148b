#include "engine/authoring/merge/Namesakes.h"

#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/edit/References.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/merge/FieldText.h"

namespace cairn {
namespace {

void followNewIds(Level& level, const NewIds& ids, const ReferenceFields& references) {
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items)
                ids.follow(item, references);
        },
        level);
}

} // namespace

void tellNewObjectsApart(const Level& base, const Level& ours, Level& theirs) {
    const ReferenceFields references(theirs.kinds);
    const auto tellApart = [&]<class Item>(std::vector<Item>& their, const std::vector<Item>& was,
                                           const std::vector<Item>& our) {
        const ByIdentity<Item> inBase(was), inOurs(our);
        Unused ids(their, &Item::id);
        std::unordered_map<std::string_view, const Item*> onlyOurs; // by name
        {
            const ByIdentity<Item> inTheirs(their);
            for (const Item& item : our)
                if (!inBase.like(item) && !inTheirs.like(item)) onlyOurs.emplace(item.name, &item);
        }
        for (const auto* list : {&was, &our})
            for (const Item& item : *list)
                ids.reserve(item.id);
        NewIds changed;
        bool anyChanged = false;
        for (Item& item : their) {
            if (inBase.like(item)) continue;
            const ObjectKey old = keyOf(item);
            if (const Item* mine = inOurs.like(item)) {
                if (*mine != item) item.id = ids.id(Item::noun, item.name);
            } else if (const auto twin = onlyOurs.find(item.name); twin != onlyOurs.end()) {
                const std::string own = std::exchange(item.id, twin->second->id);
                if (item != *twin->second) item.id = own;
            }
            if (item.id == old.id) continue;
            changed.add(old, item.id);
            anyChanged = true;
        }
        // At once, so that the lists that come later are compared with their references right.
        if (anyChanged) followNewIds(theirs, changed, references);
    };
    forEachObjectList(tellApart, theirs, base, ours);
}

std::vector<std::string> renameNamesakes(Level& merged, const Level& ours) {
    std::vector<std::string> notes;
    const auto rename = [&]<class Item>(std::vector<Item>& items, const std::vector<Item>& our) {
        const ByIdentity<Item> inOurs(our);
        const auto keepsOurName = [&](const Item& item) {
            const Item* mine = inOurs.like(item);
            return mine && mine->name == item.name;
        };
        std::unordered_set<std::string> held;
        for (const Item& item : items)
            if (keepsOurName(item)) held.insert(item.name);
        Unused names(items, &Item::name);
        for (Item& item : items) {
            if (keepsOurName(item) || held.insert(item.name).second) continue;
            notes.push_back("both sides have a " + subjectText(item));
            const std::string old = std::exchange(item.name, names.name(item.name));
            notes.back() += "; theirs is now " + excerpt(item.name);
            carryIntentions(merged, old, item.name);
        }
    };
    forEachObjectList(rename, merged, ours);
    return notes;
}

} // namespace cairn
