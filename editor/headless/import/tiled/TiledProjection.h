#pragma once

#include "editor/headless/import/tiled/Element.h"
#include "engine/runtime/grid/Grid.h"

#include <QTransform>

namespace cairn::tiled {

/// How a map's tiles and pixels lie. Its cells are not yet cropped, and may be negative.
class TiledProjection {
public:
    explicit TiledProjection(const Element& map);

    bool isStaggered() const { return orientation_ == Orientation::Staggered; }
    bool isIsometric() const { return orientation_ == Orientation::Isometric; }
    /// Whether Tiled's picture of the map lines up with the grid seen from above.
    bool isFromAbove() const {
        return orientation_ == Orientation::Orthogonal || orientation_ == Orientation::Hexagonal;
    }
    QSize tileSize() const { return tile_; }
    /// As `Grid::cellAt` takes it.
    double hexSlope() const {
        if (orientation_ != Orientation::Hexagonal) return 1;
        const double size = staggersX_ ? tile_.width() : tile_.height(),
                     step = staggersX_ ? step_.width() : step_.height();
        return std::clamp(steepestHexSlope * (size - step) / step, 0.0, steepestHexSlope);
    }

    /// As `PixelMap` has it.
    std::optional<double> diamondInset() const {
        if (isIsometric()) return toScreen_.dx();
        // With even lines shifted, a staggered map lies on both engines' grids as it is.
        return isStaggered() && !staggersEven_ ? std::optional(tile_.width() / 2.0) : std::nullopt;
    }

    /// The shape of a grid that starts at this cell.
    Shape shapeFrom(Cell origin) const;
    /// The same as the tile's position, except on a staggered map, which is turned by an eighth.
    Cell cellOfTile(Cell tile) const;
    /// Where an object's pixels lie on Tiled's screen, in which objects rotate and layers are offset.
    const QTransform& toScreen() const { return toScreen_; }
    /// From the units of a grid that starts at `origin`.
    QTransform gridToScreen(const Grid& grid, Cell origin) const;
    Cell cellAt(QPointF screen) const;
    /// On the screen.
    QPointF centre(Cell cell) const;
    /// Whether a hexagonal map draws this tile half a row lower than its neighbours.
    bool isLowered(Cell tile) const {
        return orientation_ == Orientation::Hexagonal && staggersX_ && isShifted(tile.x);
    }

private:
    enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

    bool isShifted(int line) const { return ((line & 1) == 0) == staggersEven_; }
    Cell nearestHex(QPointF screen) const;

    Orientation orientation_ = Orientation::Orthogonal;
    bool staggersX_ = false;
    bool staggersEven_ = false;
    QSize tile_;
    QSize step_; ///< from one column and row to the next
    QTransform toScreen_;
};

} // namespace cairn::tiled
