#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/edit/terrain/GridLines.h"
#include "engine/authoring/level/Level.h"

namespace cairn {

/// One doorway: surfaces or barriers of one layer that touch, or else a bare gap in a wall.
struct Door {
    std::optional<char> layer = {};
    std::vector<Spot> surfaces = {};
    std::vector<std::pair<Spot, int>> barriers = {}; ///< each by the surface that holds it, and its side

    std::size_t size() const { return surfaces.size() + barriers.size(); }
};

/// The one at this position on a surface, if any.
std::optional<Door> doorAt(const Level& level, Spot surface, Point point);

/// Whether a layer is nowhere but on one doorway.
bool isOneDoorAtMost(const Level& level, char layer);

/// The first door layer that has no key yet and is on at most one doorway. Empty if there is none.
std::string doorForNewKey(const Level& level);

/// Makes a marker the key to this door and no other of its layer; doors that the marker opens already stay its own.
/// Throws `std::length_error` if that takes a new layer, and the level has 52.
void lockDoor(Level& level, const Door& door, Marker& key);

} // namespace cairn
