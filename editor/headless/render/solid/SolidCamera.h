#pragma once

#include "editor/headless/render/Scene.h"

#include <QRectF>

namespace cairn {

/// Looks down at the level from one side, without perspective.
struct SolidCamera {
    static constexpr double lowestPitch = 0.17, highestPitch = 1.55;
    static constexpr double smallestScale = 1.0 / 32, largestScale = 200;
    static constexpr double radiansPerPixel = 0.007; ///< of a drag

    double yaw = -0.45;  ///< radians, clockwise from looking north
    double pitch = 0.66; ///< radians below the horizon
    double scale = 16;   ///< pixels to a cell
    QPointF origin = {}; ///< the pixel of the point (0, 0) at height 0

    /// Along the ground, to the right of the picture.
    Point right() const { return {std::cos(yaw), std::sin(yaw)}; }
    /// Along the ground, away from the viewer.
    Point ahead() const { return {std::sin(yaw), -std::cos(yaw)}; }
    void turn(double byYaw, double byPitch) {
        yaw = std::remainder(yaw + byYaw, 2 * std::numbers::pi);
        pitch = std::clamp(pitch + byPitch, lowestPitch, highestPitch);
    }
    /// The same picture with `factor` times as many pixels each way.
    SolidCamera magnified(double factor) const { return {yaw, pitch, scale * factor, origin * factor}; }
    /// The same angles, with the whole level in the viewport.
    SolidCamera fittedTo(const Scene& scene, const QRectF& viewport) const;

    bool operator==(const SolidCamera&) const = default;
};

} // namespace cairn
