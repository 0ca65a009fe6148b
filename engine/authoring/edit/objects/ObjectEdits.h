#pragma once

// Edits of objects that keep every reference in the level leading to something. Each is linear in the level's objects.

#include "engine/authoring/level/Identity.h"

namespace cairn {

/// A check whose marker goes keeps that marker's place, and references to what is removed are cleared.
void removeObjects(Level& level, const ObjectKeys& keys);

/// Returns the duplicates, which have new ids and unique names. References among them follow. The record of a prefab's
/// copy is passed over, since it is nothing without its cells.
ObjectKeys duplicateObjects(Level& level, const ObjectKeys& keys, Axial by);

} // namespace cairn
