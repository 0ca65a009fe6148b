#pragma once

#include "editor/headless/render/Projection.h"

#include <QImage>

namespace cairn {

/// Draws the barriers of the surfaces that are seen from above into `part` of an RGB32 image. A wall is a thick bar, a
/// fence a rail on posts, and a door a pale leaf between jambs. An arrow points the way that a one-way barrier leaves
/// free. No mark reaches past the two cells' neighbours.
void drawTopBarriers(const TopProjection& view, QImage& image, const QRect& part);

} // namespace cairn
