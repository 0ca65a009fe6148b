#pragma once

#include "editor/headless/render/Legend.h"
#include "editor/headless/render/Projection.h"

namespace cairn {

/// The baked moves of the surfaces in sight, and the borders that no move crosses. The scene must have a graph.
void paintEdges(QPainter& painter, const Projection& view);

Legend edgeLegend(const Scene& scene, double scale);

} // namespace cairn
