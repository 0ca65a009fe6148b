#pragma once

#include "engine/runtime/grid/Grid.h"

namespace cairn {

inline constexpr double smallestWorldScale = 1e-4; ///< also bounds `cellSize` and `heightUnit`
inline constexpr double largestWorldScale = 1e6;
inline constexpr double farthestWorldOrigin = 1e9;

/// Where a grid lies among the pixels of the map that it was imported from.
struct PixelMap {
    Point origin;
    Point right{1, 0}; ///< how far one unit of the grid leads
    Point down{0, 1};
    double hexSlope = 1; ///< as `Grid::cellAt` takes it
    /// On an isometric map, how far the top corner of its tile (0, 0) lies from its left edge. Tiled counts pixels from
    /// that edge, and the engines from that tile.
    std::optional<double> diamondInset = {};

    Point toPixel(Point point) const { return origin + right * point.x + down * point.y; }
    double cellArea() const { return std::abs(right.x * down.y - right.y * down.x); }
    /// Whether its numbers are in range, and there is a way back from a pixel.
    bool isUsable() const;
    bool operator==(const PixelMap&) const = default;
};

/// Whether these axes follow a source's pixels, where the level has them.
constexpr bool followsPixels(Axes axes) {
    return axes >= Axes::Source && axes <= Axes::Unity2d;
}

/// Turns positions on a grid into the game's and back.
class WorldMapping {
public:
    WorldMapping(const Grid& grid, const WorldFrame& frame, const std::optional<PixelMap>& pixels = {});

    /// `z` is in steps.
    WorldPoint toWorld(Point point, double z) const;
    WorldPoint toWorld(Spot spot, Point offset = {}) const {
        return toWorld(grid_.centre(spot.cell()) + offset, spot.z);
    }
    /// The position seen from above.
    Point pointAt(WorldPoint position) const;
    /// The cell whose outline holds a finite position. It may lie outside the map.
    Cell cellAt(WorldPoint position) const;
    /// In steps of z, not rounded.
    double heightAt(WorldPoint position) const { return along(2, position); }

    WorldPoint origin() const { return origin_; }
    /// How far one cell to the right, one cell down and one step of z lead in the world.
    const std::array<WorldPoint, 3>& strides() const { return strides_; }
    double hexSlope() const { return hexSlope_; }
    /// Whether the map's right and down are not at right angles, as on an isometric map.
    bool isSkewed() const { return strides_[0].x * strides_[1].x + strides_[0].y * strides_[1].y != 0; }
    /// Decimal places that put a written position within a ten-thousandth of a cell or step.
    int decimals() const { return decimals_; }

private:
    double along(std::size_t axis, WorldPoint position) const;

    Grid grid_;
    WorldPoint origin_;
    std::array<WorldPoint, 3> strides_;
    double hexSlope_ = 1;
    int decimals_ = 5;
};

} // namespace cairn
