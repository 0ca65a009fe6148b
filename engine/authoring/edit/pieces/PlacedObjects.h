#pragma once

// The objects that go along with cells.

#include "engine/authoring/edit/masters/Placement.h"
#include "engine/authoring/level/Identity.h"

namespace cairn {

struct ObjectsOnCells {
    ObjectKeys wholly; ///< a prefab's copy is among them if all its cells on the map are
    ObjectKeys partly;
};

ObjectsOnCells objectsOn(const Level& level, const CellSet& cells);
/// The cells of the map on which these objects lie.
CellSet cellsUnder(const Level& level, const ObjectKeys& keys);
ObjectKeys allObjectsOf(const Level& level);

/// Moves and turns the objects that lie wholly on the cells. Of a route, a link or a check that lies partly on them,
/// the points on them move. An area or a prefab's copy moves whole or not at all.
void moveObjectsOn(Level& level, const CellSet& cells, const ObjectKeys& wholly, const Placement& placement);

/// Gives `piece` these objects of a level, placed on its own grid. A check whose marker is not among them gets that
/// marker's place. Other references to objects that stay behind are kept.
void takeObjects(Level& piece, const Level& level, const ObjectKeys& keys, const Placement& placement);

/// Removes the objects that reach off the map, but only trims an area. Returns how many it removed.
std::size_t dropObjectsOffMap(Level& piece);

using IdGiver = std::function<std::string(const ObjectKey&)>;
/// References among the objects follow, by the piece's own kinds and by `kinds`.
void changeIds(Level& piece, const IdGiver& idFor, const std::vector<Kind>& kinds);

/// Adds a piece's objects to a level under unique names. One whose id is there replaces that object and takes its name.
/// References that then lead nowhere are cleared.
void putObjects(Level& level, Level piece);

} // namespace cairn
