#pragma once

#include "editor/headless/render/Projection.h"

#include <QImage>

namespace cairn {

inline constexpr QRgb importedWallColor = 0xFFE5243B;

/// Marks the blocked cells and the barriers of a level with one floor, over an RGB32 picture of it. Stripes and a rim
/// of light and dark show on art of any colour.
void paintImportedWalls(QImage& picture, const TopProjection& view);

} // namespace cairn
