#pragma once

// Making and changing the masters of a level. Each throws `std::invalid_argument` with the reason if it cannot.

#include "engine/authoring/merge/Merge.h"
#include "engine/authoring/prefab/OwnChanges.h"

namespace cairn {

/// Makes a prefab of the cells and the objects wholly on them, which become its first copy. Copies among them become
/// plain parts of it. Returns its name, which is a free one near `name`.
std::string savePrefab(Level& level, const CellSet& cells, const std::string& name, const Progress& progress = {});

/// Makes a copy the master of its prefab, but for those of its changes that are to stay its own, and updates the other
/// copies. It also restores a prefab that is missing or damaged.
MergeReport updatePrefabFromCopy(Level& level, const std::string& copyId, const OwnChanges& stayingOwn = {},
                                 const Progress& progress = {});

/// Makes these cells the master, and updates the copies. If they lie on one of its copies, every copy grows and shrinks
/// as that one does. If not, their top left corner takes the place of the old master's, and objects are matched by
/// name.
MergeReport replacePrefab(Level& level, const std::string& name, const CellSet& cells, const Progress& progress = {});

/// Its copies are renamed after it. False if the name is empty or taken.
bool renamePrefab(Level& level, const std::string& old, const std::string& name);

} // namespace cairn
