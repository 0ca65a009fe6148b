#pragma once

#include "editor/headless/render/Projection.h"
#include "engine/runtime/smoothing/Smoothing.h"

#include <QPainter>

namespace cairn {

/// A line through the centres of surfaces. Where it is out of sight, as under a bridge, it is faint and dotted.
void paintLine(QPainter& painter, const Projection& view, std::span<const Spot> points, const QPen& pen);

/// Fills the cells that are in sight, and marks the others with a dot.
void paintCells(QPainter& painter, const Projection& view, std::span<const Spot> cells, const QColor& color);

/// A smoothed path with a dark casing, arrows along it, and its jumps, drops and links in their own shapes.
void paintSmoothPath(QPainter& painter, const Projection& view, const SmoothPath& path, const QColor& color,
                     double width);

/// A path with rounded corners, in the same style.
void paintCurve(QPainter& painter, const Projection& view, std::span<const CurvePoint> curve, const QColor& color,
                double width);

/// The ground that an agent's body sweeps along the walks and steps of a path, as far as it is in sight.
void paintSweptGround(QPainter& painter, const Projection& view, std::span<const CurvePoint> curve,
                      const Mobility& agent);
void paintSweptGround(QPainter& painter, const Projection& view, const SmoothPath& path, const Mobility& agent);

/// A cross on what cannot be entered.
void paintCross(QPainter& painter, const Projection& view, Spot spot, const QColor& color);

} // namespace cairn
