#include "engine/authoring/edit/Prefabs.h"

#include "engine/authoring/edit/Ground.h"
#include "engine/authoring/edit/ObjectEdits.h"
#include "engine/authoring/edit/PrefabMaster.h"
#include "engine/authoring/edit/References.h"

#include <map>
#include <memory>
#include <stdexcept>
#include <utility>

namespace cairn {
namespace {

struct ReadyMaster {
    ReadyMaster(const Prefab& prefab, Level read)
        : piece(std::move(read)), cells(footprintOf(piece)), objects(allObjectsOf(piece)),
          digest(masterDigest(prefab)) {}

    Level piece;
    CellSet cells;
    ObjectKeys objects;
    std::string digest;
};

/// Adds a copy's objects to `arriving`, and lists them in the copy. Returns how many were off the map.
std::size_t stageObjects(Level& arriving, PrefabCopy& copy, const ReadyMaster& master, const Level& level) {
    Level own;
    own.grid = level.grid; // it holds only objects, so it needs no columns
    own.kinds = master.piece.kinds;
    takeObjects(own, master.piece, master.objects, placementOf(copy, master.piece, level.grid));
    const std::size_t offMap = dropObjectsOffMap(own);
    changeIds(own, IdsInCopy(copy), level.kinds);
    copy.objects.clear();
    copy.stamped = master.digest;
    forEachObjectList(
        [&](auto& all, auto& items) {
            for (auto& item : items) {
                copy.objects.push_back(item.id);
                all.push_back(std::move(item));
            }
        },
        arriving, own);
    return offMap;
}

/// Carries over the references that lead out of a copy, of which its master knows nothing.
void keepOutsideReferences(Level& arriving, const Level& before) {
    std::unordered_map<std::string_view, const PrefabCopy*> owners;
    for (const PrefabCopy& copy : before.copies)
        for (const std::string& id : copy.objects)
            owners.emplace(id, &copy);
    const auto ownerOf = [&](const std::string& id) {
        const auto found = owners.find(id);
        return found == owners.end() ? nullptr : found->second;
    };
    const ReferenceFields fields(before.kinds);
    forEachObjectList(
        [&](auto& items, const auto& oldItems) {
            const ByIdentity olds(oldItems);
            for (auto& item : items) {
                const auto* old = olds.like(item);
                if (!old) continue;
                fields.forEach(*old, [&](const KindField& field, const std::string& id) {
                    if (ownerOf(id) == ownerOf(item.id)) return;
                    PropertyValue& value = item.properties[field.name];
                    if (value == PropertyValue()) value = id;
                });
            }
        },
        arriving, before);
}

/// `taken` holds the cells of all copies.
void restampCells(Level& level, PrefabCopy& copy, const ReadyMaster& master, CellSet& taken) {
    const Placement placement = placementOf(copy, master.piece, level.grid);
    CellSet freed = cellsOfCopy(copy, level.grid);
    taken.subtract(freed);
    CellSet covered = placedCells(level.grid, master.piece.grid, master.cells, placement);
    covered.subtract(taken);
    taken.unite(covered);

    CellSet site = freed;
    site.unite(covered);
    freed.subtract(covered);
    if (!freed.empty())
        level.columns.edit(freed,
                           [ground = groundLeftBy(level, site)](Cell /*cell*/, Column& column) { column = ground; });
    putColumns(level, master.piece, placement, covered);
    copy.cells = placeSetOf(covered);
}

std::unique_ptr<ReadyMaster> masterOrProblem(const Level& level, const std::string& name,
                                             std::vector<std::string>* problems) {
    std::string problem = "there is no prefab named \"" + name + "\"";
    try {
        if (const Prefab* prefab = findNamed(level.prefabs, name))
            return std::make_unique<ReadyMaster>(*prefab, readMaster(*prefab, level.grid));
    } catch (const std::invalid_argument& error) {
        problem = error.what();
    }
    if (problems) problems->push_back(problem + "; its copies stay as they are");
    return nullptr;
}

} // namespace

Pasted stampPrefab(Level& level, const Prefab& prefab, const Level& master, const Placement& placement,
                   const Progress& progress) {
    const ReadyMaster ready(prefab, master);
    PrefabCopy copy;
    copy.name = copy.prefab = prefab.name;
    copy.id = freshId();
    setPlacement(copy, placement, master, level.grid);

    Pasted pasted;
    pasted.cells = placedCells(level.grid, master.grid, ready.cells, placement, stage(progress, 0, 0.5));
    if (pasted.cells.empty()) return pasted;
    putColumns(level, master, placement, pasted.cells, stage(progress, 0.5, 1));
    pasted.copiesReplaced = coverCopies(level, pasted.cells, pasted.cells);
    copy.cells = placeSetOf(pasted.cells);
    Level arriving;
    pasted.objectsOffMap = stageObjects(arriving, copy, ready, level);
    arriving.copies.push_back(std::move(copy));
    pasted.objects = allObjectsOf(arriving);
    putObjects(level, std::move(arriving));
    return pasted;
}

std::size_t revertCopies(Level& level, const ObjectKeys& copies, std::vector<std::string>* problems,
                         const Progress& progress) {
    if (copies.empty()) return 0;
    Level updated = level, arriving;
    CellSet taken;
    for (const PrefabCopy& copy : level.copies)
        taken.unite(cellsOfCopy(copy, level.grid));
    std::map<std::string, std::unique_ptr<ReadyMaster>> masters;
    ObjectKeys done;
    for (PrefabCopy& copy : updated.copies) {
        if (!copies.contains(keyOf(copy))) continue;
        report(progress, done.size(), copies.size());
        const auto [entry, isNew] = masters.try_emplace(copy.prefab);
        if (isNew) entry->second = masterOrProblem(level, copy.prefab, problems);
        if (!entry->second) continue;
        restampCells(updated, copy, *entry->second, taken);
        stageObjects(arriving, copy, *entry->second, updated);
        done.insert(keyOf(copy));
    }
    ObjectKeys lost = objectsOfCopies(level, done);
    for (const ObjectKey& key : allObjectsOf(arriving))
        lost.erase(key);
    keepOutsideReferences(arriving, level);
    // First, so that a new object can have the name of one that goes.
    removeObjects(updated, lost);
    putObjects(updated, std::move(arriving));
    level = std::move(updated);
    return done.size();
}

std::size_t updateCopies(Level& level, std::vector<std::string>* problems, const Progress& progress) {
    return revertCopies(level, staleCopies(level), problems, progress);
}

ObjectKeys staleCopies(const Level& level) {
    std::map<std::string, std::string> digests;
    for (const Prefab& prefab : level.prefabs)
        digests[prefab.name] = masterDigest(prefab);
    ObjectKeys stale;
    for (const PrefabCopy& copy : level.copies)
        if (const auto found = digests.find(copy.prefab); found == digests.end() || found->second != copy.stamped)
            stale.insert(keyOf(copy));
    return stale;
}

std::vector<std::string> editedCopies(const Level& level, const std::string& prefab, const Progress& progress) {
    const ObjectKeys stale = staleCopies(level);
    ObjectKeys current;
    for (const PrefabCopy& copy : level.copies)
        if (copy.prefab == prefab && !stale.contains(keyOf(copy))) current.insert(keyOf(copy));
    Level plain = level;
    revertCopies(plain, current, nullptr, progress);

    std::unordered_set<std::string> changed;
    forEachObjectList(
        [&]<class Item>(const std::vector<Item>& items, const std::vector<Item>& oldItems) {
            const ByIdentity olds(oldItems);
            for (const Item& item : items)
                if (const Item* old = olds.like(item); !old || *old != item) changed.insert(item.id);
        },
        std::as_const(plain), level);
    std::vector<std::string> names;
    for (const PrefabCopy& copy : plain.copies) {
        if (!current.contains(keyOf(copy))) continue;
        bool edited = std::ranges::any_of(copy.objects, [&](const std::string& id) { return changed.contains(id); });
        copy.cells.forEach([&](const Place& place) {
            edited = edited || !std::ranges::equal(plain.columns.at(place.cell()), level.columns.at(place.cell()));
        });
        if (edited) names.push_back(copy.name);
    }
    return names;
}

const PrefabCopy* copyOn(const Level& level, const CellSet& cells, const std::string& prefab) {
    const PrefabCopy* best = nullptr;
    std::size_t most = 0;
    const CellRect box = cells.bounds();
    for (const PrefabCopy& copy : level.copies) {
        if (!prefab.empty() && copy.prefab != prefab) continue;
        std::size_t count = 0;
        for (const PlaceRun& run : copy.cells.runs()) {
            const CellRect row{run.first.x, run.first.y, run.first.x + run.count, run.first.y + 1};
            row.clipped(box).forEach([&](Cell cell) { count += cells.contains(cell) ? 1 : 0; });
        }
        if (count <= most) continue;
        most = count;
        best = &copy;
    }
    return best;
}

} // namespace cairn
