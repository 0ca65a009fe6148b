#pragma once

// Stamping prefabs, and keeping their copies like their masters. An update replaces a copy's cells and the objects that
// came with it. Those objects keep their ids, their names and their references to objects outside the copy, and objects
// that the designer added stay.

#include "engine/authoring/edit/Pieces.h"

namespace cairn {

/// Makes a new copy. `master` is what `readMaster` gives for the prefab.
Pasted stampPrefab(Level& level, const Prefab& prefab, const Level& master, const Placement& placement,
                   const Progress& progress = {});

/// Stamps again every copy whose digest differs from its master's, and returns how many. A copy whose prefab is missing
/// or damaged stays as it is, and `problems` gets a sentence for each such prefab. Throws `std::invalid_argument` if
/// there would be too many layers or an impossible height, and then leaves the level as it was.
std::size_t updateCopies(Level& level, std::vector<std::string>* problems = nullptr, const Progress& progress = {});

/// Stamps these copies again, whatever their digests. Otherwise as `updateCopies`.
std::size_t revertCopies(Level& level, const ObjectKeys& copies, std::vector<std::string>* problems = nullptr,
                         const Progress& progress = {});

/// The copies whose prefab is missing, or has another digest.
ObjectKeys staleCopies(const Level& level);
/// The names of a prefab's up-to-date copies that have changes which an update would replace.
std::vector<std::string> editedCopies(const Level& level, const std::string& prefab, const Progress& progress = {});
/// The copy that has most of these cells, or null. With a name, only the copies of that prefab count.
const PrefabCopy* copyOn(const Level& level, const CellSet& cells, const std::string& prefab = {});

} // namespace cairn
