#include "editor/headless/render/solid/SolidCamera.h"

#include "editor/headless/render/solid/SolidProjection.h"

namespace cairn {

SolidCamera SolidCamera::fittedTo(const Scene& scene, const QRectF& viewport) const {
    constexpr double margin = 24, largestFit = 80;
    const QRectF box = SolidProjection(scene, {yaw, pitch, 1}, viewport).levelBox();
    const double fitting =
        std::clamp(std::min((viewport.width() - margin) / box.width(), (viewport.height() - margin) / box.height()),
                   smallestScale, largestFit);
    return {yaw, pitch, fitting, viewport.center() - box.center() * fitting};
}

} // namespace cairn
