#include "editor/headless/render/solid/SolidRenderer.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/EdgePainter.h"
#include "editor/headless/render/solid/FaceShader.h"

namespace cairn {

QImage renderSolid(const Scene& scene, const SolidCamera& camera, QSize size, SolidQuality quality,
                   const Progress& progress) {
    if (size.isEmpty()) return {};
    QImage image(size * quality.pixelRatio, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    const int samples = quality.smooth ? 2 : 1, width = image.width(), height = image.height();
    const double fineness = quality.pixelRatio * samples;
    const SolidProjection view(scene, camera.magnified(fineness), QRect({}, image.size() * samples));
    ColumnMarch march(view);
    FaceShader shader(view, fineness);

    const int rows = height * samples;
    std::vector<QRgb> left(rows), right(rows);
    const auto draw = [&](double x, std::vector<QRgb>& column) {
        std::ranges::fill(column, scene.background);
        for (const FaceRun& run : march.facesAt(x, 0, rows))
            shader.shade(run, x, column);
    };
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int x = 0; x < width; ++x) {
        report(progress, x, width);
        draw(x * samples + 0.5, left);
        if (quality.smooth) draw(x * samples + 1.5, right);
        for (std::size_t y = 0; std::cmp_less(y, height); ++y)
            pixels[y * width + x] = quality.smooth ? mixed(mixed(left[2 * y], left[2 * y + 1], 0.5),
                                                           mixed(right[2 * y], right[2 * y + 1], 0.5), 0.5)
                                                   : left[y];
    }

    image.setDevicePixelRatio(quality.pixelRatio);
    if (scene.options.edges && scene.graph && scene.graph->grid() == scene.level->grid) {
        QPainter painter(&image);
        paintEdges(painter, SolidProjection(scene, camera, QRect({}, size)));
    }
    return image;
}

} // namespace cairn
