#pragma once

#include "editor/headless/render/Legend.h"
#include "editor/headless/render/Projection.h"
#include "engine/runtime/route/RouteSolver.h"

namespace cairn {

struct ShownRoute {
    const Route* route = nullptr;
    std::shared_ptr<const RouteResult> result; ///< null while there is no verdict to trust
    bool selected = false;
    bool brief = false; ///< only its smoothed path, its stops, and where it goes wrong
};

/// Each route's drawn line, A* cells and smoothed path, with the reason at each leg that is not ok. What lies on
/// another storey is left out.
void paintRoutes(QPainter& painter, const Projection& view, std::span<const ShownRoute> routes);

/// A wedge from a position towards a facing, in degrees clockwise from +x. `reach` is in pixels.
void paintFacing(QPainter& painter, const Projection& view, Point point, double z, double degrees, double reach,
                 const QColor& color);

Legend routeLegend();

} // namespace cairn
