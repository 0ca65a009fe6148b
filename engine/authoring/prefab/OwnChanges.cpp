#include "engine/authoring/prefab/OwnChanges.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/merge/Diff.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/prefab/Restamp.h"

namespace cairn {
namespace {

/// A level with one copy as it was stamped.
struct PlainCopy {
    Level level;
    CellSet cells;
    ObjectKeys objects;
};

std::optional<PlainCopy> plainCopyOf(Level& level, const std::string& copyId) {
    const PrefabCopy& copy = copyWithId(level, copyId);
    Masters masters(level);
    const ReadyMaster* master = masters.stamped(copy) ? masters.stamped(copy) : masters.current(copy);
    if (!master) return std::nullopt;
    const CellSet site = siteOf(copy, *master, level.grid, cellsOfAllCopies(level));
    gatherOwnBarriers(level, site);
    Restamp stamp(level);
    stamp.putCells(copy, *master, master->cellsUnder(copy, level.grid).within(site));
    ObjectKeys objects = stamp.addObjects(copy, *master);
    return PlainCopy{stamp.finish(), site, std::move(objects)};
}

std::string joinedMessages(const std::vector<LevelChange>& changes) {
    std::string text;
    for (const LevelChange& change : changes)
        text += (text.empty() ? "" : "; ") + change.message;
    return text;
}

template <class Item>
std::string wordsForChange(const Item& was, const Item& now) {
    std::array<Level, 2> holders;
    forEachObjectList(
        [&]<class Other>([[maybe_unused]] std::vector<Other>& older, [[maybe_unused]] std::vector<Other>& newer) {
            if constexpr (std::same_as<Item, Other>) {
                older = {was};
                newer = {now};
            }
        },
        holders[0], holders[1]);
    return joinedMessages(changesBetween(holders[0], holders[1]));
}

void takeProperty(Properties& properties, const Properties& from, const std::string& name) {
    if (const PropertyValue* value = entryNamed(from, name))
        properties[name] = *value;
    else
        properties.erase(name);
}

template <class Item>
bool isOfMission([[maybe_unused]] const Item& item) {
    if constexpr (std::same_as<Item, Marker>)
        return item.kind == "spawn" || item.kind == "goal" || !item.opens.empty();
    else
        return std::same_as<Item, Check>;
}

template <class Item>
void addChangesOf(OwnChanges& changes, const Item& was, const Item& now, const CellSet& cells) {
    Item plain = was;
    plain.properties = now.properties;
    if (plain != now) changes.push_back({wordsForChange(plain, now), cells, keyOf(now)});
    Properties all = was.properties;
    all.insert(now.properties.begin(), now.properties.end());
    for (const auto& entry : all) {
        Item without = now;
        takeProperty(without.properties, was.properties, entry.first);
        if (without != now) changes.push_back({wordsForChange(without, now), cells, keyOf(now), entry.first});
    }
}

template <class Item>
void revertObject(std::vector<Item>& items, const Item& was, const std::optional<std::string>& property) {
    Item* now = findById(items, was.id);
    if (!now)
        items.push_back(was);
    else if (property)
        takeProperty(now->properties, was.properties, *property);
    else
        now->properties = std::exchange(*now, was).properties;
}

} // namespace

OwnChanges ownChangesOf(Level level, const std::string& copyId) {
    constexpr std::size_t mostPatches = 50;
    OwnChanges changes;
    const std::optional<PlainCopy> plain = plainCopyOf(level, copyId);
    if (!plain) return changes;
    const ColumnMap& stamped = plain->level.columns;
    for (const CellSet& patch : patchesOf(level.columns.cellsUnlike(stamped), mostPatches))
        changes.push_back({joinedMessages(groundChanges(stamped, level.columns, patch, plain->level.layers)), patch});
    const ObjectKeys onIt = ownObjectsOn(level, plain->cells, copyId);
    const auto compare = [&]<class Item>(const std::vector<Item>& plainItems, const std::vector<Item>& items) {
        const ByIdentity inLevel(items);
        for (const Item& was : plainItems) {
            const ObjectKey key = keyOf(was);
            const Item* now = inLevel.like(was);
            if (plain->objects.contains(key) && !now)
                changes.push_back({"removed " + subjectText(was), cellsUnder(plain->level, {key}), key});
            else if (plain->objects.contains(key) && was != *now)
                addChangesOf(changes, was, *now, cellsUnder(level, {key}));
            else if (!plain->objects.contains(key) && onIt.contains(key))
                changes.push_back(
                    {"added " + subjectText(was), cellsUnder(level, {key}), key, {}, true, isOfMission(was)});
        }
    };
    forEachObjectList(compare, plain->level, level);
    return changes;
}

void revertChanges(Level& level, const std::string& copyId, const OwnChanges& changes) {
    const std::optional<PlainCopy> plain = changes.empty() ? std::nullopt : plainCopyOf(level, copyId);
    if (!plain) return;
    // With whatever the master needs and the level has lost.
    forEachDefinitionList([](auto& own, const auto& needed) { own = needed; }, level, plain->level);
    CellSet cells;
    ObjectKeys added;
    for (const OwnChange& change : changes) {
        if (!change.object) cells.unite(change.cells);
        if (change.object && change.added) added.insert(*change.object);
        if (!change.object || change.added) continue;
        forEachObjectList(
            [&]<class Item>(std::vector<Item>& items, const std::vector<Item>& plainItems) {
                if (const Item* was =
                        Item::noun == change.object->noun ? findById(plainItems, change.object->id) : nullptr)
                    revertObject(items, *was, change.property);
            },
            level, plain->level);
    }
    level.columns.edit(cells, [&](Cell cell, Column& column) {
        const ColumnView was = plain->level.columns.at(cell);
        column.assign(was.begin(), was.end());
    });
    const ByIdentity markers(level.markers), plainMarkers(plain->level.markers);
    for (Check& check : level.checks)
        for (CheckEnd* end : {&check.from, &check.to})
            if (!end->place && !markers.find(end->marker)) *end = placeOf(*end, plainMarkers);
    PrefabCopy& copy = *findById(level.copies, copyId);
    copy.cells = placeSetOf(plain->cells);
    copy.objects = idsIn(plain->objects);
    removeObjects(level, added);
}

} // namespace cairn
