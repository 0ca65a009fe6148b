#pragma once

#include "editor/headless/render/Scene.h"

#include <QImage>

namespace cairn {

/// Draws the ground from above into `part` of an RGB32 image, at `scale` pixels to a cell, with the point (0, 0) at the
/// pixel `origin`. A pixel's colour does not depend on which part it was drawn with. Any thread may call it.
void renderTop(const Scene& scene, QImage& image, const QRect& part, double scale, QPointF origin);

} // namespace cairn
