#include "editor/headless/render/solid/SolidRenderer.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/EdgePainter.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/looks/BarrierProfile.h"
#include "editor/headless/render/solid/FaceShader.h"

namespace cairn {
namespace {

/// Over each one-way barrier, the way that it leaves free.
void paintOneWayArrows(QPainter& painter, const SolidProjection& view) {
    const Grid& grid = view.grid();
    const BarrierLooks& looks = view.solids().barrierLooks();
    painter.setRenderHint(QPainter::Antialiasing);
    view.visibleCells().forEach([&](Cell cell) {
        const ColumnView column = view.level().columns.at(cell);
        for (std::size_t floor = 0; floor < column.size(); ++floor) {
            column[floor].barriers.forEach([&](Barrier barrier) {
                if (!barrier.oneWay || (looks.shown() & layerMask(barrier.key)) == 0) return;
                const BarrierProfile profile(looks.of(layerBit(barrier.key)).form, grid, column, floor, 0);
                const double z = std::min<double>(profile.pieces().front().top, view.solids().highest());
                const Point out = grid.towards(barrier.side), middle = grid.centre(cell) + out * 0.44;
                if (z < column[floor].top || view.hides(middle, z)) return;
                const QLineF line(view.toScreen(middle + out * 0.35, z), view.toScreen(middle - out * 0.35, z));
                const double width = std::clamp(view.scale() / 18, 1.0, 3.0);
                for (const QPen& pen : {roundPen(inkColor, width + 2), roundPen(paperColor, width)}) {
                    painter.setPen(pen);
                    painter.drawLine(line);
                    painter.drawPolyline(arrowHead(line.p1(), line.p2(), view.scale() / 5));
                }
            });
        }
    });
}

} // namespace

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
    if (constexpr double arrowScale = 10; camera.scale >= arrowScale && scene.level->columns.hasBarriers()) {
        QPainter painter(&image);
        paintOneWayArrows(painter, SolidProjection(scene, camera, QRect({}, size)));
    }
    if (scene.options.edges && scene.graph && scene.graph->grid() == scene.level->grid) {
        QPainter painter(&image);
        paintEdges(painter, SolidProjection(scene, camera, QRect({}, size)));
    }
    return image;
}

} // namespace cairn
