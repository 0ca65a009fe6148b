#pragma once

#include "editor/headless/import/tiled/Meaning.h"
#include "editor/headless/import/tiled/TiledProjection.h"

namespace cairn::tiled {

/// A layer together with what it inherits from its groups.
struct MapLayer {
    const Element* element = nullptr;
    std::string name = {}; ///< unique among the tile layers
    Meaning meaning = {};
    QPointF offset = {};
    double opacity = 1;    ///< 0 if it is hidden
    QPointF ofGroups = {}; ///< the part of `offset` that moves cells, and not only their art
    QPointF parallax{1, 1};

    bool hasParallax() const { return parallax != QPointF(1, 1); }
};

/// The tile and object layers, the lowest first. One with parallax is scenery and left out, unless it means walls.
std::vector<MapLayer> flattenLayers(const Element& map, Meanings& meanings, Source& source);

/// Makes the layers' offsets count from the groups of the lowest tile layer, and returns where those put the grid.
QPointF takeGridOffset(std::vector<MapLayer>& layers);

/// Sets the source's grid and origin, and gives it a plane of raw gids for each layer that has tiles. Returns those.
std::vector<MapLayer> readPlanes(const Element& map, const std::vector<MapLayer>& layers,
                                 const TiledProjection& projection, Source& source, const Progress& progress);

/// Puts plain ground under the whole map.
void addFloor(const Element& map, const TiledProjection& projection, Source& source);

} // namespace cairn::tiled
