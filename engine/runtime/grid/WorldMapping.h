#pragma once

#include "engine/runtime/grid/Grid.h"

namespace cairn {

inline constexpr double smallestWorldScale = 1e-4; ///< also bounds `cellSize` and `heightUnit`
inline constexpr double largestWorldScale = 1e6;
inline constexpr double farthestWorldOrigin = 1e9;

/// Turns positions on a grid into the game's and back.
class WorldMapping {
public:
    WorldMapping(const Grid& grid, const WorldFrame& frame);

    /// `z` is in steps.
    WorldPoint toWorld(Point point, double z) const;
    WorldPoint toWorld(Spot spot) const { return toWorld(grid_.centre(spot.cell()), spot.z); }
    /// The position seen from above.
    Point pointAt(WorldPoint position) const { return {along(0, position), along(1, position)}; }
    /// In steps of z, not rounded.
    double heightAt(WorldPoint position) const { return along(2, position); }

    WorldPoint origin() const { return origin_; }
    /// How far one cell to the right, one cell down and one step of z lead in the world.
    const std::array<WorldPoint, 3>& strides() const { return strides_; }
    /// Decimal places that put a written position within a ten-thousandth of a cell or step.
    int decimals() const { return decimals_; }

private:
    double along(std::size_t axis, WorldPoint position) const;

    Grid grid_;
    WorldPoint origin_;
    std::array<WorldPoint, 3> strides_;
    int decimals_ = 5;
};

} // namespace cairn
