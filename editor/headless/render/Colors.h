#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/route/RouteSolver.h"

#include <QColor>

namespace cairn {

inline constexpr QRgb plainGroundColor = 0xFFD8D4C8;
inline constexpr QRgb inkColor = 0xFF1C1F26;
inline constexpr QRgb paperColor = 0xFFFAFAF4;
inline constexpr QRgb blockedColor = 0xFF3A3D46;

/// `amount` of `to`, from 0 to 1.
inline QRgb mixed(QRgb from, QRgb to, double amount) {
    const auto weight = static_cast<QRgb>(amount * 256);
    const QRgb redAndBlue = ((from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight) >> 8 & 0xFF00FF;
    const QRgb green = ((from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight) >> 8 & 0xFF00;
    return 0xFF000000 | redAndBlue | green;
}

inline QRgb closedColor(QRgb open) {
    return mixed(open, 0xFFD32F2F, 0.75);
}

inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

/// The layer's own colour, or else one that follows from its key.
QColor layerColor(const Layer& layer);
/// Of the hue that is farthest from those of the layers.
QColor unusedColor(std::span<const Layer> layers);

/// From pale at 0 to dark at 1. Its lightness falls all the way, so it reads without telling hues apart.
QRgb rampColor(double position);

QColor statusColor(RouteStatus status);
QColor moveColor(MoveKind kind);

} // namespace cairn
