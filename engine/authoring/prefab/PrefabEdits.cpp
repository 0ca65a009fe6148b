#include "engine/authoring/prefab/PrefabEdits.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/objects/References.h"
#include "engine/authoring/edit/terrain/Ground.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/Prefabs.h"
#include "engine/authoring/prefab/Restamp.h"

#include <stdexcept>

namespace cairn {
namespace {

std::optional<Level> masterNamed(const Level& level, const std::string& name) {
    const Prefab* prefab = findNamed(level.prefabs, name);
    return prefab ? masterIfSound(*prefab, level.grid) : std::nullopt;
}

/// Makes the cells free for the copy `claimer`. Copies that lie wholly on them are unlinked.
void claimCells(Level& level, const CellSet& cells, const std::string& claimer) {
    ObjectKeys absorbed = objectsOn(level, cells).wholly;
    std::erase_if(absorbed, [&](const ObjectKey& key) { return key.noun != PrefabCopy::noun || key.id == claimer; });
    removeObjects(level, absorbed);
    coverCopies(level, {}, cells, {{PrefabCopy::noun, claimer}});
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

/// Gives the objects that `counterparts` pairs with those of the old master their ids, their names'
/// numbers and their order.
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
                const bool renamed = !was || withoutCount(was->name) != withoutCount(item.name);
                item.name = nameLike(names, renamed ? item.name : was->name);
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

/// `model` is the id of the copy that it was taken from, if any. That one is up to date as it stands.
MergeReport installMaster(Level& level, const std::string& name, const Level& master, const std::string& model,
                          const Progress& progress) {
    Prefab* prefab = findNamed(level.prefabs, name);
    if (!prefab) prefab = &addObject(level.prefabs, Prefab{name});
    level.earlierMasters.push_back({std::exchange(prefab->piece, masterText(master))});
    ObjectKeys others;
    for (PrefabCopy& copy : level.copies) {
        if (copy.id == model)
            copy.stamped = masterDigest(prefab->piece);
        else if (copy.prefab == name)
            others.insert(keyOf(copy));
    }
    keepEarlierMasters(level, {});
    return updateCopies(level, others, progress);
}

/// The master that a copy's `cells` in `wanted` make, and the keys that its objects have there.
std::pair<Level, ObjectKeys> masterFromCopy(Level wanted, const PrefabCopy& copy, const CellSet& cells,
                                            const Progress& progress) {
    const std::optional<Level> old = masterNamed(wanted, copy.prefab);
    const ObjectKeys keys = ownObjectsOn(wanted, cells, copy.id);
    const int footing = old ? footingOf(*old).value_or(0) : copy.place.z.value_or(0);
    Placement back = turnsOf(copy, wanted.grid).pinned({}, wanted.grid.axial(copy.place.cell())).inverse();
    back.rise = footing - copy.place.z.value_or(footing);
    TakenPiece taken = takeMaster(wanted, cells, keys, back, progress);
    setFooting(taken.piece, footing);
    setOrigin(taken.piece, taken.into(wanted.grid.axial(copy.place.cell())));
    if (old) {
        const IdsInCopy idInCopy(copy);
        std::map<ObjectKey, std::string> counterparts;
        for (const ObjectKey& key : allObjectsOf(*old))
            counterparts[{key.noun, idInCopy(key)}] = key.id;
        inheritIdentities(taken.piece, *old, counterparts);
    }
    return {std::move(taken.piece), keys};
}

/// `chosen` gives the copy other cells than it has.
MergeReport remakeFromCopy(Level& level, const std::string& copyId, const std::optional<CellSet>& chosen,
                           const OwnChanges& stayingOwn, const Progress& progress) {
    // Or the master would lose what the copy has yet to get.
    MergeReport report = updateCopies(level, {keyOf(copyWithId(level, copyId))}, stage(progress, 0, 0.2));
    report.notes.clear();
    const CellSet had = cellsOfCopy(copyWithId(level, copyId), level.grid), cells = chosen.value_or(had);
    claimCells(level, cells, copyId);
    gatherOwnBarriers(level, cells);
    Level wanted = level;
    revertChanges(wanted, copyId, stayingOwn);
    const PrefabCopy copy = copyWithId(wanted, copyId);
    const auto [master, keys] = masterFromCopy(std::move(wanted), copy, cells, stage(progress, 0.2, 0.5));

    // What lies on the cells that it gives up goes, as in the other copies. What was dragged off it is let go.
    if (const CellSet freed = had.without(cells); !freed.empty()) {
        CellSet site = had;
        site.unite(cells);
        const IdsInCopy before(copy);
        ObjectKeys lost = ownObjectsOn(level, site, copyId);
        std::erase_if(lost,
                      [&, &kept = keys](const ObjectKey& key) { return kept.contains(key) || !before.owns(key.id); });
        level.columns.edit(freed,
                           [ground = groundLeftBy(level, site)](Cell /*cell*/, Column& column) { column = ground; });
        removeObjects(level, lost);
    }
    PrefabCopy& record = *findById(level.copies, copyId);
    record.cells = placeSetOf(chosen ? solidCells(level, cells) : cells);
    record.objects = idsIn(keys);
    report.add(installMaster(level, copy.prefab, master, copyId, stage(progress, 0.5, 1)));
    return report;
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
    copy = addObject(level.copies, std::move(copy));
    installMaster(level, copy.prefab, taken.piece, copy.id, {});
    return copy.prefab;
}

MergeReport updatePrefabFromCopy(Level& level, const std::string& copyId, const OwnChanges& stayingOwn,
                                 const Progress& progress) {
    const PrefabCopy& copy = copyWithId(level, copyId);
    Masters masters(level);
    if (const ReadyMaster* master = masters.stamped(copy);
        master && cellsOfCopy(copy, level.grid).size() < master->cells.size())
        throw std::invalid_argument("part of \"" + copy.name +
                                    "\" is off the map or under another copy, and every copy would lose that part; "
                                    "use a whole copy, or replace the prefab with a selection");
    return remakeFromCopy(level, std::string(copyId), std::nullopt, stayingOwn, progress);
}

MergeReport replacePrefab(Level& level, const std::string& name, const CellSet& cells, const Progress& progress) {
    if (const PrefabCopy* copy = copyOn(level, cells, name))
        return remakeFromCopy(level, std::string(copy->id), cells, {}, progress);
    ObjectKeys keys = objectsOn(level, cells).wholly;
    std::erase_if(keys, [](const ObjectKey& key) { return key.noun == PrefabCopy::noun; });
    Level source = level;
    Level master = takeMaster(source, cells, keys, {}, stage(progress, 0, 0.4)).piece;
    if (const auto old = masterNamed(level, name)) {
        setOrigin(master, originOf(*old));
        inheritIdentities(master, *old, namesakesIn(master, *old));
    }
    return installMaster(level, name, master, {}, stage(progress, 0.4, 1));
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

} // namespace cairn
