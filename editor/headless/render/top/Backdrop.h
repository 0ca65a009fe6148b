#pragma once

#include "editor/headless/render/Projection.h"

#include <QImage>

namespace cairn {

struct BackdropPicture {
    QImage image;             ///< ARGB32
    std::array<Point, 2> box; ///< its top left and bottom right in the level
    double strength = 1;      ///< from 0 to 1
};

/// Lets the picture show through the ground that is drawn in `part`.
void blendBackdrop(const BackdropPicture& backdrop, const TopProjection& view, QImage& image, const QRect& part);

} // namespace cairn
