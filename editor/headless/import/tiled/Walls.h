#pragma once

#include "editor/headless/import/tiled/Layers.h"
#include "editor/headless/import/tiled/MapObject.h"

namespace cairn::tiled {

/// Lays the walls that are no whole tiles onto a source: shapes on the map and inside tiles, and shut sides. Throws
/// `FileError` past the limits on shapes.
class Walls {
public:
    /// The source must have its grid and `toPixels`.
    Walls(const TiledProjection& projection, Meanings& meanings, Source& source);

    /// `gids` is a plane of the source that still has its raw gids.
    void addTiles(std::span<const std::uint32_t> gids, const MapLayer& layer, const Tilesets& tilesets);
    void addShape(WallShape shape, const QTransform& toScreen, std::uint32_t value, const Element& from);
    /// The walls drawn inside a tile, in the pixels of its picture. `meaning` is the tile's.
    std::vector<WallShape> shapesIn(const Tile& tile, const Meaning& meaning);
    std::uint32_t valueOfShapesIn(const Tile& tile);

private:
    /// What a tile does, for each of the four cells at the grid's top left; any other cell lies as one of those does.
    struct Stamp {
        std::array<std::vector<WallFootprint>, 4> footprints;
        std::uint32_t value = 0;
        Meaning meaning;
    };

    Stamp stampOf(std::uint32_t gid, const MapLayer& layer, const Tilesets& tilesets);
    void shutSides(Cell cell, const Meaning& meaning);
    WallFootprint trace(WallShape shape, const QTransform& toScreen, CellRect within, const Element& from);
    void lay(const WallFootprint& footprint, std::uint32_t value, Cell shift, const Element& from);

    const TiledProjection* projection_;
    Meanings* meanings_;
    Source* source_;
    QTransform screenToGrid_;
    WallPlane plane_;
    std::size_t shapes_ = 0;
    std::size_t points_ = 0;
    double length_ = 0; ///< of all outlines, in cells
};

} // namespace cairn::tiled
