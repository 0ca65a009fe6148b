#include "engine/authoring/edit/definitions/Renames.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"

namespace cairn {
namespace {

void followRename(std::string& name, const Renames& renames) {
    if (const auto found = renames.find(name); found != renames.end()) name = found->second;
}

template <class Item>
void renameItems(std::vector<Item>& items, const Renames& renames) {
    for (Item& item : items)
        followRename(item.name, renames);
}

/// Leaves out those that would give a name which stays in use.
template <class Has>
Renames renamesThatFit(Renames renames, Has has) {
    const auto isBlocked = [&](const auto& rename) { return has(rename.second) && !renames.contains(rename.second); };
    while (std::erase_if(renames, isBlocked) > 0) {
    }
    return renames;
}

template <class Item>
Renames renamesThatFit(const Renames& renames, const std::vector<Item>& items) {
    return renamesThatFit(renames, [&](const std::string& name) { return findNamed(items, name) != nullptr; });
}

template <class Entries>
void renameEntries(Entries& entries, const Renames& renames) {
    Renames used = renames;
    std::erase_if(used, [&](const auto& rename) { return !entries.contains(rename.first); });
    Entries moved;
    for (const auto& [old, name] : renamesThatFit(used, [&](const std::string& key) { return entries.contains(key); }))
        moved.emplace(name, std::move(entries.extract(old).mapped()));
    entries.merge(moved);
}

/// A master may name a kind that only the level defines.
void renameKindsOfObjects(Level& level, const std::vector<Kind>& kinds, const Renames& renames) {
    Renames ofMarkers, ofAreas;
    for (const Kind& kind : kinds)
        if (const auto found = renames.find(kind.name); found != renames.end())
            (kind.of == KindOf::Marker ? ofMarkers : ofAreas).insert(*found);
    for (Marker& marker : level.markers)
        followRename(marker.kind, ofMarkers);
    for (Area& area : level.areas)
        followRename(area.kind, ofAreas);
}

void renameFieldsOfObjects(Level& level, const Kind& kind, const Renames& renames) {
    const auto rename = [&](auto& item) {
        if (item.kind == kind.name) renameEntries(item.properties, renames);
    };
    if (kind.of == KindOf::Marker)
        std::ranges::for_each(level.markers, rename);
    else
        std::ranges::for_each(level.areas, rename);
}

template <class Item>
Renames renamesTowards(const std::vector<Item>& items, const std::vector<Item>& model) {
    const ByIdentity inModel(model);
    Unused names(model, &Item::name);
    std::unordered_set<std::string_view> wanted;
    for (const Item& item : items) {
        names.reserve(item.name);
        if (const Item* like = inModel.like(item)) wanted.insert(like->name);
    }
    Renames renames;
    for (const Item& item : items) {
        const Item* like = inModel.like(item);
        if (like ? like->name != item.name : wanted.contains(item.name))
            renames[item.name] = like ? like->name : names.name(item.name);
    }
    return renames;
}

} // namespace

void renameAll(Level& level, Of<Layer> what, const Renames& renames) {
    if (renames.empty()) return;
    renameItems(level.layers, renames);
    for (Agent& agent : level.agents)
        renameEntries(agent.layers, renames);
    forEachText(level, Role::LayerName, [&](std::string& name) { followRename(name, renames); });
    changeMasters(level, [&](Level& master) { renameAll(master, what, renamesThatFit(renames, master.layers)); });
}

void renameAll(Level& level, Of<Agent> what, const Renames& renames) {
    if (renames.empty()) return;
    renameItems(level.agents, renames);
    forEachText(level, Role::AgentName, [&](std::string& name) { followRename(name, renames); });
    for (Intended& mark : level.intended)
        followRename(mark.agent, renames);
    changeMasters(level, [&](Level& master) { renameAll(master, what, renamesThatFit(renames, master.agents)); });
}

void renameAll(Level& level, Of<Kind> /*what*/, const Renames& renames) {
    if (renames.empty()) return;
    changeMasters(level, [&](Level& master) {
        renameKindsOfObjects(master, level.kinds, renames);
        renameItems(master.kinds, renamesThatFit(renames, master.kinds));
    });
    renameKindsOfObjects(level, level.kinds, renames);
    renameItems(level.kinds, renames);
}

void renameAll(Level& level, Of<Prefab> /*what*/, const Renames& renames) {
    renameItems(level.prefabs, renames);
    for (PrefabCopy& copy : level.copies)
        followRename(copy.prefab, renames);
}

void renameFields(Level& level, const std::string& kind, const Renames& renames) {
    Kind* owner = findNamed(level.kinds, kind);
    if (!owner || renames.empty()) return;
    renameItems(owner->fields, renames);
    renameFieldsOfObjects(level, *owner, renames);
    changeMasters(level, [&](Level& master) {
        renameFieldsOfObjects(master, *owner, renames);
        if (Kind* own = findNamed(master.kinds, kind)) renameItems(own->fields, renamesThatFit(renames, own->fields));
    });
}

void nameAsIn(Level& level, const Level& model) {
    forEachDefinitionList(
        [&]<class Item>(const std::vector<Item>& items, const std::vector<Item>& models) {
            renameAll(level, Of<Item>{}, renamesTowards(items, models));
        },
        level, model);
    for (const Kind& kind : level.kinds)
        if (const Kind* like = findById(model.kinds, kind.id))
            renameFields(level, kind.name, renamesTowards(kind.fields, like->fields));
}

} // namespace cairn
