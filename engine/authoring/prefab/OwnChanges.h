#pragma once

// The ways in which a copy differs from the master that it was stamped from.

#include "engine/authoring/level/Identity.h"

namespace cairn {

/// A patch of cells, one property of an object, or the rest of an object.
struct OwnChange {
    std::string message;
    CellSet cells = {}; ///< that were changed, or that the object lies on
    std::optional<ObjectKey> object = {};
    std::optional<std::string> property = {};
    bool added = false; ///< the master has no such object
    /// It adds a spawn, a goal, a key or a check: part of the mission, and most likely not of the building.
    bool ofMission = false;

    bool operator==(const OwnChange&) const = default;
};
using OwnChanges = std::vector<OwnChange>;

// Each throws `std::invalid_argument` if there is no such copy, or if its master no longer fits the level.

/// None if it has no sound master to be told from.
OwnChanges ownChangesOf(Level level, const std::string& copyId);
void revertChanges(Level& level, const std::string& copyId, const OwnChanges& changes);

} // namespace cairn
