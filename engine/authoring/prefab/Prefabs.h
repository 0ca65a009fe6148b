#pragma once

// Stamping prefabs, and finding their copies.

#include "engine/authoring/edit/pieces/Pieces.h"

namespace cairn {

/// Makes a new copy. `master` is what `readMaster` gives for the prefab.
Pasted stampPrefab(Level& level, const Prefab& prefab, const Level& master, const Placement& placement,
                   const Progress& progress = {});

/// The copies whose prefab is missing, or has another master than they were stamped from.
ObjectKeys staleCopies(const Level& level);
/// The copy that has most of these cells, or null. With a name, only the copies of that prefab count.
const PrefabCopy* copyOn(const Level& level, const CellSet& cells, const std::string& prefab = {});

} // namespace cairn
