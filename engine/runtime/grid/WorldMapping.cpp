#include "engine/runtime/grid/WorldMapping.h"

namespace cairn {

bool PixelMap::isUsable() const {
    constexpr double smallestArea = 1e-6;
    const auto isNear = [](Point point) {
        return std::abs(point.x) <= farthestWorldOrigin && std::abs(point.y) <= farthestWorldOrigin;
    };
    return isNear(origin) && isNear(right) && isNear(down) && isNear({diamondInset.value_or(0), 0}) &&
           cellArea() >= smallestArea && hexSlope >= 0 && hexSlope <= steepestHexSlope;
}

WorldMapping::WorldMapping(const Grid& grid, const WorldFrame& frame, const std::optional<PixelMap>& pixels)
    : grid_(grid), origin_(frame.origin) {
    constexpr double centimetres = 100, unityPixelsPerUnit = 100;
    const double scale = frame.scale * (frame.axes == Axes::Unreal ? centimetres : 1);
    double cell = grid.cellSize * scale, step = grid.heightUnit * scale;
    if (followsPixels(frame.axes)) {
        // A tile map in a 2D engine starts at a corner, and not at a centre.
        const PixelMap map = pixels.value_or(PixelMap{grid.boxOf(grid.bounds())[0] * -1});
        const bool isUnity = frame.axes == Axes::Unity2d;
        const double unit = pixels ? scale / (isUnity ? unityPixelsPerUnit : 1) : cell, flip = isUnity ? -1 : 1;
        // Adding 0 turns a negative zero into a plain one.
        const auto turned = [&](Point point) {
            return WorldPoint{point.x * unit + 0.0, point.y * unit * flip + 0.0, 0};
        };
        cell = std::sqrt(map.cellArea()) * unit;
        step = grid.heightUnit / grid.cellSize * cell;
        strides_ = {turned(map.right), turned(map.down), WorldPoint{0, 0, step * flip}};
        origin_.x += turned(map.origin).x;
        origin_.y += turned(map.origin).y;
        if (grid.isHex()) hexSlope_ = map.hexSlope;
    } else if (frame.axes == Axes::Godot || frame.axes == Axes::Unity) {
        strides_ = {{{cell, 0, 0}, {0, 0, frame.axes == Axes::Godot ? cell : -cell}, {0, step, 0}}};
    } else {
        strides_ = {{{cell, 0, 0}, {0, frame.axes == Axes::Blender ? -cell : cell, 0}, {0, 0, step}}};
    }
    for (double size = std::min(cell, step); size < 0.1; size *= 10)
        ++decimals_;
}

Point WorldMapping::pointAt(WorldPoint position) const {
    const WorldPoint &right = strides_[0], &down = strides_[1];
    if (right.y == 0 && down.x == 0) return {along(0, position), along(1, position)};
    const double x = position.x - origin_.x, y = position.y - origin_.y, area = right.x * down.y - right.y * down.x;
    return {(x * down.y - y * down.x) / area, (y * right.x - x * right.y) / area};
}

Cell WorldMapping::cellAt(WorldPoint position) const {
    // A huge position can overflow into a NaN on a skewed map, and `fmax` drops that.
    const auto bounded = [](double value) { return std::fmin(std::fmax(value, -farthestPlace), farthestPlace); };
    const Point point = pointAt(position);
    return grid_.cellAt({bounded(point.x), bounded(point.y)}, hexSlope_);
}

WorldPoint WorldMapping::toWorld(Point point, double z) const {
    const auto sum = [&](double WorldPoint::*axis) {
        return origin_.*axis + strides_[0].*axis * point.x + strides_[1].*axis * point.y + strides_[2].*axis * z;
    };
    return {sum(&WorldPoint::x), sum(&WorldPoint::y), sum(&WorldPoint::z)};
}

double WorldMapping::along(std::size_t axis, WorldPoint position) const {
    const WorldPoint& stride = strides_[axis];
    if (stride.x != 0) return (position.x - origin_.x) / stride.x;
    return stride.y != 0 ? (position.y - origin_.y) / stride.y : (position.z - origin_.z) / stride.z;
}

} // namespace cairn
