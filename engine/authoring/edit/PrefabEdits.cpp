#include "engine/authoring/edit/PrefabEdits.h"

#include "engine/authoring/edit/BarrierEdits.h"
#include "engine/authoring/edit/ObjectEdits.h"
#include "engine/authoring/edit/PrefabMaster.h"
#include "engine/authoring/edit/References.h"

#include <map>
#include <stdexcept>

namespace cairn {
namespace {

std::optional<Level> masterIfSound(const Level& level, const std::string& name) {
    const Prefab* prefab = findNamed(level.prefabs, name);
    try {
        return prefab ? std::optional(readMaster(*prefab, level.grid)) : std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

/// Makes the cells free for the copy `claimer`. Copies that lie wholly on them are unlinked.
void claimCells(Level& level, const CellSet& cells, const std::string& claimer) {
    ObjectKeys absorbed = objectsOn(level, cells).wholly;
    std::erase_if(absorbed, [&](const ObjectKey& key) { return key.noun != PrefabCopy::noun || key.id == claimer; });
    removeObjects(level, absorbed);
    coverCopies(level, {}, cells, {{PrefabCopy::noun, claimer}});
}

/// The objects on the cells, but for those that came with another copy than `owner`.
ObjectKeys ownObjectsOn(const Level& level, const CellSet& cells, const std::string& owner) {
    ObjectKeys others;
    for (const PrefabCopy& copy : level.copies)
        if (copy.id != owner) others.insert(keyOf(copy));
    const ObjectKeys theirs = objectsOfCopies(level, others);
    ObjectKeys keys = objectsOn(level, cells).wholly;
    std::erase_if(keys, [&](const ObjectKey& key) { return key.noun == PrefabCopy::noun || theirs.contains(key); });
    return keys;
}

/// Hands the walls on the border to the cells, but leaves a neighbouring copy its own.
void gatherOwnBarriers(Level& level, const CellSet& cells) {
    CellSet others;
    for (const PrefabCopy& copy : level.copies)
        others.unite(cellsOfCopy(copy, level.grid));
    others.subtract(cells);
    const ColumnMap before = level.columns;
    level.columns.edit(others, [](Cell /*cell*/, Column& column) { column.clear(); });
    gatherBarriers(level, cells, 0);
    level.columns.edit(others, [&](Cell cell, Column& column) {
        const ColumnView old = before.at(cell);
        column.assign(old.begin(), old.end());
    });
}

TakenPiece takeMaster(Level& level, const CellSet& cells, const ObjectKeys& keys, const Placement& turns,
                      const Progress& progress) {
    if (solidCells(level, cells).empty()) throw std::invalid_argument("a prefab needs at least one cell with ground");
    gatherOwnBarriers(level, cells);
    TakenPiece taken = takePiece(level, cells, keys, turns, progress);
    // Putting the objects back clears their references to those that stayed behind.
    Level objects;
    forEachObjectList([](auto& out, auto& in) { out.swap(in); }, objects, taken.piece);
    putObjects(taken.piece, std::move(objects));
    return taken;
}

std::vector<std::string> idsIn(const ObjectKeys& keys) {
    std::vector<std::string> ids;
    ids.reserve(keys.size());
    for (const ObjectKey& key : keys)
        ids.push_back(key.id);
    return ids;
}

/// Gives the objects that `counterparts` pairs with those of the old master their ids, their names and their order.
void inheritIdentities(Level& master, const Level& old, const std::map<ObjectKey, std::string>& counterparts) {
    const auto idFor = [&](const ObjectKey& key) {
        const auto found = counterparts.find(key);
        return found == counterparts.end() ? key.id : found->second;
    };
    changeIds(master, idFor, {});
    forEachObjectList(
        []<class Item>(std::vector<Item>& items, const std::vector<Item>& oldItems) {
            const ByIdentity olds(oldItems);
            std::ranges::stable_sort(items, {}, [&](const Item& item) {
                const Item* was = olds.like(item);
                return was ? was - oldItems.data() : std::ssize(oldItems);
            });
            Unused names;
            for (Item& item : items) {
                const Item* was = olds.like(item);
                item.name = nameLike(names, was ? was->name : item.name);
            }
        },
        master, old);
}

/// Pairs objects by id, then by name, and then by name without its count.
std::map<ObjectKey, std::string> namesakesIn(const Level& master, const Level& old) {
    std::map<ObjectKey, std::string> counterparts;
    forEachObjectList(
        [&](const auto& items, const auto& oldItems) {
            std::unordered_set<std::string> paired;
            const auto pairBy = [&](const std::function<std::string(const Object&)>& likeness) {
                std::multimap<std::string, std::string> free;
                for (const auto& was : oldItems)
                    if (!paired.contains(was.id)) free.emplace(likeness(was), was.id);
                for (const auto& item : items) {
                    const auto [first, last] = free.equal_range(likeness(item));
                    if (first == last || !counterparts.emplace(keyOf(item), first->second).second) continue;
                    paired.insert(first->second);
                    free.erase(first);
                }
            };
            pairBy([](const Object& object) { return object.id; });
            pairBy([](const Object& object) { return object.name; });
            pairBy([](const Object& object) { return withoutCount(object.name); });
        },
        master, old);
    return counterparts;
}

std::size_t installMaster(Level& level, const std::string& name, const Level& master, const Progress& progress) {
    Prefab* prefab = findNamed(level.prefabs, name);
    if (!prefab) prefab = &level.prefabs.emplace_back(Prefab{name});
    prefab->piece = masterText(master);
    ObjectKeys copies;
    for (const PrefabCopy& copy : level.copies)
        if (copy.prefab == name) copies.insert(keyOf(copy));
    return revertCopies(level, copies, nullptr, progress);
}

MasterChange remakeFromCopy(Level& level, PrefabCopy copy, const CellSet& cells, const Progress& progress) {
    const std::optional<Level> old = masterIfSound(level, copy.prefab);
    MasterChange change{.overwritten = editedCopies(level, copy.prefab, stage(progress, 0, 0.4))};
    std::erase(change.overwritten, copy.name);

    claimCells(level, cells, copy.id);
    const ObjectKeys keys = ownObjectsOn(level, cells, copy.id);
    const int footing = old ? footingOf(*old).value_or(0) : copy.place.z.value_or(0);
    Placement back = turnsOf(copy, level.grid).pinned({}, level.grid.axial(copy.place.cell())).inverse();
    back.rise = footing - copy.place.z.value_or(footing);
    TakenPiece taken = takeMaster(level, cells, keys, back, stage(progress, 0.4, 0.6));
    setFooting(taken.piece, footing);
    setOrigin(taken.piece, taken.into(level.grid.axial(copy.place.cell())));
    if (old) {
        const IdsInCopy idInCopy(copy);
        std::map<ObjectKey, std::string> counterparts;
        for (const ObjectKey& key : allObjectsOf(*old))
            counterparts[{key.noun, idInCopy(key)}] = key.id;
        inheritIdentities(taken.piece, *old, counterparts);
    }

    // What lies on the cells that it gives up goes, as in the other copies. What was dragged off it is let go.
    CellSet site = cellsOfCopy(copy, level.grid);
    site.unite(cells);
    const IdsInCopy had(copy);
    ObjectKeys owned = ownObjectsOn(level, site, copy.id);
    std::erase_if(owned, [&](const ObjectKey& key) { return !keys.contains(key) && !had.owns(key.id); });
    copy.objects = idsIn(owned);
    const std::string prefab = copy.prefab;
    *std::ranges::find(level.copies, copy.id, &PrefabCopy::id) = copy;
    change.copiesUpdated = installMaster(level, prefab, taken.piece, stage(progress, 0.6, 1));
    return change;
}

} // namespace

std::string savePrefab(Level& level, const CellSet& cells, const std::string& name, const Progress& progress) {
    if (name.empty()) throw std::invalid_argument("a prefab needs a name");
    const CellSet solid = solidCells(level, cells);
    claimCells(level, solid, {});
    const ObjectKeys keys = ownObjectsOn(level, cells, {});
    const TakenPiece taken = takeMaster(level, cells, keys, {}, progress);
    PrefabCopy copy;
    copy.name = copy.prefab = unusedName(level.prefabs, name);
    copy.cells = placeSetOf(solid);
    copy.objects = idsIn(keys);
    setPlacement(copy, taken.into.inverse(), taken.piece, level.grid);
    const std::string prefab = addObject(level.copies, std::move(copy)).prefab;
    installMaster(level, prefab, taken.piece, {});
    return level.prefabs.back().name;
}

MasterChange updatePrefabFromCopy(Level& level, const std::string& copyId, const Progress& progress) {
    const auto copy = std::ranges::find(level.copies, copyId, &PrefabCopy::id);
    if (copy == level.copies.end()) throw std::invalid_argument("there is no such copy of a prefab");
    const CellSet cells = cellsOfCopy(*copy, level.grid);
    const auto master = masterIfSound(level, copy->prefab);
    if (master && !staleCopies(level).contains(keyOf(*copy)) && cells.size() < footprintOf(*master).size())
        throw std::invalid_argument("part of \"" + copy->name +
                                    "\" is off the map or under another copy, and every copy would lose that part; "
                                    "use a whole copy, or replace the prefab with a selection");
    return remakeFromCopy(level, *copy, cells, progress);
}

MasterChange replacePrefab(Level& level, const std::string& name, const CellSet& cells, const Progress& progress) {
    if (const PrefabCopy* copy = copyOn(level, cells, name)) return remakeFromCopy(level, *copy, cells, progress);
    MasterChange change{.overwritten = editedCopies(level, name, stage(progress, 0, 0.4))};
    ObjectKeys keys = objectsOn(level, cells).wholly;
    std::erase_if(keys, [](const ObjectKey& key) { return key.noun == PrefabCopy::noun; });
    Level source = level;
    Level master = takeMaster(source, cells, keys, {}, stage(progress, 0.4, 0.6)).piece;
    if (const auto old = masterIfSound(level, name)) {
        setOrigin(master, originOf(*old));
        inheritIdentities(master, *old, namesakesIn(master, *old));
    }
    change.copiesUpdated = installMaster(level, name, master, stage(progress, 0.6, 1));
    return change;
}

bool renamePrefab(Level& level, const std::string& old, const std::string& name) {
    Prefab* prefab = findNamed(level.prefabs, old);
    if (!prefab || name.empty() || (name != old && findNamed(level.prefabs, name))) return false;
    if (name == old) return true;
    Unused names(level.copies, &PrefabCopy::name);
    for (PrefabCopy& copy : level.copies) {
        if (copy.prefab != old) continue;
        if (copy.name == old || withoutCount(copy.name) == withoutCount(old)) copy.name = nameLike(names, name);
        copy.prefab = name;
    }
    prefab->name = name;
    return true;
}

void removePrefab(Level& level, const std::string& name) {
    ObjectKeys copies;
    for (const PrefabCopy& copy : level.copies)
        if (copy.prefab == name) copies.insert(keyOf(copy));
    removeObjects(level, copies);
    std::erase_if(level.prefabs, [&](const Prefab& prefab) { return prefab.name == name; });
}

void changeMasters(Level& level, const std::function<void(Level&)>& change) {
    for (Prefab& prefab : level.prefabs) {
        const std::optional<Level> old = masterIfSound(level, prefab.name);
        if (!old) continue;
        Level master = *old;
        change(master);
        if (master == *old) continue;
        const std::string before = masterDigest(prefab);
        prefab.piece = masterText(master);
        const std::string after = masterDigest(prefab);
        for (PrefabCopy& copy : level.copies)
            if (copy.prefab == prefab.name && copy.stamped == before) copy.stamped = after;
    }
}

} // namespace cairn
