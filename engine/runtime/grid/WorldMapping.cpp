#include "engine/runtime/grid/WorldMapping.h"

namespace cairn {

WorldMapping::WorldMapping(const Grid& grid, const WorldFrame& frame) : grid_(grid), origin_(frame.origin) {
    constexpr double centimetres = 100;
    const double scale = frame.scale * (frame.axes == Axes::Unreal ? centimetres : 1);
    const double cell = grid.cellSize * scale, step = grid.heightUnit * scale;
    if (frame.axes == Axes::Godot || frame.axes == Axes::Unity)
        strides_ = {{{cell, 0, 0}, {0, 0, frame.axes == Axes::Godot ? cell : -cell}, {0, step, 0}}};
    else
        strides_ = {{{cell, 0, 0}, {0, cell, 0}, {0, 0, step}}};
    for (double size = std::min(cell, step); size < 0.1; size *= 10)
        ++decimals_;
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
