#include "engine/authoring/prefab/Prefabs.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/prefab/Restamp.h"

namespace cairn {

Pasted stampPrefab(Level& level, const Prefab& prefab, const Level& master, const Placement& placement,
                   const Progress& progress) {
    const ReadyMaster ready(prefab.piece, master);
    PrefabCopy copy;
    copy.name = copy.prefab = prefab.name;
    copy.id = freshId();
    copy.stamped = ready.digest;
    setPlacement(copy, placement, master, level.grid);

    Pasted pasted;
    pasted.cells = placedCells(level.grid, master.grid, ready.cells, placement, stage(progress, 0, 0.5));
    if (pasted.cells.empty()) return pasted;
    Restamp stamp(level);
    putColumns(stamp.level(), master, placement, pasted.cells, stage(progress, 0.5, 1));
    pasted.copiesReplaced = coverCopies(stamp.level(), pasted.cells, pasted.cells);
    pasted.objects = stamp.addObjects(copy, ready);
    pasted.objectsOffMap = ready.objects.size() - pasted.objects.size();
    level = stamp.finish();
    copy.cells = placeSetOf(pasted.cells);
    copy.objects = idsIn(pasted.objects);
    pasted.objects.insert(keyOf(copy));
    Level record;
    record.copies.push_back(std::move(copy));
    putObjects(level, std::move(record));
    return pasted;
}

ObjectKeys staleCopies(const Level& level) {
    std::map<std::string, std::string> digests;
    for (const Prefab& prefab : level.prefabs)
        digests[prefab.name] = masterDigest(prefab.piece);
    ObjectKeys stale;
    for (const PrefabCopy& copy : level.copies)
        if (const auto found = digests.find(copy.prefab); found == digests.end() || found->second != copy.stamped)
            stale.insert(keyOf(copy));
    return stale;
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
