#pragma once

#include "engine/runtime/grid/WorldMapping.h"

namespace cairn {

inline constexpr double widestFacing = 360;

/// The unit vector in the game's axes for so many degrees clockwise from the map's +x.
inline WorldPoint worldDirection(const WorldMapping& world, double facing) {
    const double angle = facing * std::numbers::pi / 180;
    const auto part = [&](double WorldPoint::*axis) {
        return world.strides()[0].*axis * std::cos(angle) + world.strides()[1].*axis * std::sin(angle);
    };
    const double x = part(&WorldPoint::x), y = part(&WorldPoint::y), z = part(&WorldPoint::z);
    // Rounded, so that a quarter turn is exact and every machine writes the same digits.
    const auto unit = [length = std::hypot(x, y, z)](double value) {
        return std::round(value / length * 1e9) / 1e9 + 0.0;
    };
    return {unit(x), unit(y), unit(z)};
}

} // namespace cairn
