#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/level/Level.h"

namespace cairn {

/// The floor that an area is drawn on. It follows hills and goes on under roofs, but does not fall off a deck.
class AreaFloor {
public:
    /// `start` is the surface where the drawing began, if it began on one.
    AreaFloor(const Level& level, std::optional<int> slice, std::optional<Spot> start);

    /// -1 where the column has no surface on this floor.
    int floorIn(ColumnView column) const;
    const FloorChoice& choice() const { return choice_; }

private:
    FloorChoice choice_;
    std::optional<int> above_; ///< the top of the floor under the start
};

/// Takes out the places that name that floor of these cells, whatever height they give, and those that name nothing.
PlaceSet withoutSurfaces(const Level& level, const PlaceSet& places, const CellSet& cells, const AreaFloor& floor);
/// Adds that floor of these cells, each surface once.
PlaceSet withSurfaces(const Level& level, const PlaceSet& places, const CellSet& cells, const AreaFloor& floor,
                      const Progress& progress = {});

bool holdsSurface(const Level& level, const PlaceSet& places, Spot spot);

/// Of all areas and prefab copies. A level with more than `mostPlacesInSets` could not be opened again.
std::size_t placesInSets(const Level& level);
/// Says so, for an error message.
std::string tooManyPlacesText();

} // namespace cairn
