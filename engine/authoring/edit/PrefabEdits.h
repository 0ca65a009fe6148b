#pragma once

// Making and changing the masters of a level. Each throws `std::invalid_argument` with the reason if it cannot.

#include "engine/authoring/edit/Prefabs.h"

namespace cairn {

/// Makes a prefab of the cells and the objects wholly on them, which become its first copy. Copies among them become
/// plain parts of it. Returns its name, which is a free one near `name`.
std::string savePrefab(Level& level, const CellSet& cells, const std::string& name, const Progress& progress = {});

struct MasterChange {
    std::size_t copiesUpdated = 0;
    std::vector<std::string> overwritten; ///< the names of the other copies that had changes of their own
};

/// Makes a copy, as it is now, the master of its prefab, and updates the others. It also restores a prefab that is
/// missing or damaged.
MasterChange updatePrefabFromCopy(Level& level, const std::string& copyId, const Progress& progress = {});

/// Makes these cells the master, and updates the copies. If they lie on one of its copies, every copy grows and shrinks
/// as that one does. If not, their top left corner takes the place of the old master's, and objects are matched by
/// name.
MasterChange replacePrefab(Level& level, const std::string& name, const CellSet& cells, const Progress& progress = {});

/// False if the name is empty or taken.
bool renamePrefab(Level& level, const std::string& old, const std::string& name);
/// Its copies stay, as plain cells and objects.
void removePrefab(Level& level, const std::string& name);

/// Repeats in every master a change that the copies have had already, such as a layer's new name. Copies that were up
/// to date still are. Damaged masters are passed over.
void changeMasters(Level& level, const std::function<void(Level&)>& change);

/// Or the next stamp would bring back a layer, an agent or a kind under its old name.
template <class Item>
void renameInMasters(Level& level, std::vector<Item> Level::*list, bool rename(Level&, std::size_t, const std::string&),
                     const std::string& old, const std::string& name) {
    changeMasters(level, [&](Level& master) {
        if (const Item* item = findNamed(master.*list, old)) rename(master, item - (master.*list).data(), name);
    });
}

} // namespace cairn
