#pragma once

#include "editor/headless/render/Legend.h"
#include "editor/headless/render/Projection.h"
#include "engine/runtime/route/RouteSolver.h"

namespace cairn {

struct ShownRoute {
    const Route* route = nullptr;
    std::shared_ptr<const RouteResult> result; ///< null while there is no verdict to trust
    bool selected = false;
};

/// Each route's drawn line, A* cells and smoothed path, with the reason at each leg that is not ok.
void paintRoutes(QPainter& painter, const Projection& view, std::span<const ShownRoute> routes);

Legend routeLegend();

} // namespace cairn
