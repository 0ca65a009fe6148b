#pragma once

// A prefab's master, and how a copy lies against it.

#include "engine/authoring/edit/masters/Placement.h"
#include "engine/authoring/level/Identity.h"

namespace cairn {

/// Throws `std::invalid_argument`, which names the prefab and the cause, if it is damaged or does not fit this grid.
Level readMaster(const Prefab& prefab, const Grid& grid, const Progress& progress = {});
/// The text for `Prefab::piece`, as it is after a save and a load.
std::string masterText(Level master);
std::string masterDigest(const std::string& piece);
/// Nothing where `readMaster` throws.
std::optional<Level> masterIfSound(const Prefab& prefab, const Grid& grid);
/// The pieces of its prefabs, and then the earlier ones.
std::vector<std::string> mastersIn(const Level& level);
/// Keeps the masters that outdated copies were stamped from, which the level or one of the others has, and no more.
void keepEarlierMasters(Level& level, std::initializer_list<const Level*> others);
/// Repeats in every master a change that the copies have had already, such as a layer's new name. Copies that were up
/// to date still are. Damaged masters are passed over.
void changeMasters(Level& level, const std::function<void(Level&)>& change);

/// The height of the ground that a piece or a master stood on, if that is known.
std::optional<int> footingOf(const Level& piece);
void setFooting(Level& piece, int height);
/// The cell of a master that lies on each copy's place. It stays the same spot of the building as the master grows.
Axial originOf(const Level& master);
void setOrigin(Level& master, Axial origin);

/// A copy's mirroring and turns alone.
Placement turnsOf(const PrefabCopy& copy, const Grid& grid);
void setTurns(PrefabCopy& copy, const Placement& turns, const Grid& grid);
/// From the master onto the level.
Placement placementOf(const PrefabCopy& copy, const Level& master, const Grid& grid);
void setPlacement(PrefabCopy& copy, const Placement& placement, const Level& master, const Grid& grid);

/// Those of a copy's cells that are on the map.
CellSet cellsOfCopy(const PrefabCopy& copy, const Grid& grid);
PlaceSet placeSetOf(const CellSet& cells);

/// Which object of a copy stands for each of its master's. One that the master was made from has the master's id. Any
/// other's follows from the two ids, so that two branches which update a copy give it the same objects.
class IdsInCopy {
public:
    explicit IdsInCopy(const PrefabCopy& copy) : copy_(copy.id), own_(copy.objects.begin(), copy.objects.end()) {}

    std::string operator()(const ObjectKey& inMaster) const;
    bool owns(const std::string& id) const { return own_.contains(id); }

private:
    std::string copy_;
    std::unordered_set<std::string> own_;
};

} // namespace cairn
