#pragma once

#include "editor/headless/render/solid/SolidCamera.h"
#include "engine/runtime/support/Progress.h"

#include <QImage>

namespace cairn {

struct SolidQuality {
    double pixelRatio = 1;
    bool smooth = true; ///< takes four samples for each pixel
};

/// Draws the ground as shaded prisms, with the scene's overlay and edges. Any thread may call it.
QImage renderSolid(const Scene& scene, const SolidCamera& camera, QSize size, SolidQuality quality = {},
                   const Progress& progress = {});

} // namespace cairn
