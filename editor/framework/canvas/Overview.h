#pragma once

#include "editor/headless/render/Scene.h"

#include <QImage>

namespace cairn {

/// A picture of a whole level from above.
struct Overview {
    QImage image;
    Scene scene;
    QSize bounds;     ///< that it was fitted into
    double scale = 1; ///< pixels to a cell
    QPointF origin;   ///< the pixel of the point (0, 0)

    /// Draws only what differs from the last scene. Any thread may call it.
    void update(const Scene& next, QSize within, const Progress& progress);
};

} // namespace cairn
