#include "editor/headless/report/Picture.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/Overlay.h"
#include "editor/headless/render/SightMap.h"
#include "editor/headless/render/painters/AreaPainter.h"
#include "editor/headless/render/painters/ObjectPainter.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "editor/headless/render/painters/RoutePainter.h"
#include "editor/headless/render/solid/SolidProjection.h"
#include "editor/headless/render/solid/SolidRenderer.h"
#include "editor/headless/render/top/TopRenderer.h"

#include <QBuffer>

namespace cairn {
namespace {

constexpr QRgb ringColor = 0xFFFF3DA6;
constexpr QRgb blurredWayColor = 0xFF38C6F4;
constexpr QRgb unblurredWayColor = 0xFFFFB020;

QImage groundFromAbove(const TopProjection& view) {
    QImage image(view.viewport().size().toSize(), QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    renderTop(view.scene(), image, image.rect(), view.scale(), view.toScreen({}, 0));
    return image;
}

TopProjection centredOn(const Scene& scene, Point centre, double scale, QSize size) {
    const QRectF viewport(QPointF(), size);
    return {scene, scale, (viewport.center() - QPointF(centre.x, centre.y) * scale).toPoint(), viewport};
}

void paintContents(QPainter& painter, const Projection& view, const LevelReport& report,
                   const ShownObjects& objects = {}) {
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAreas(painter, view);
    std::vector<ShownRoute> routes;
    routes.reserve(report.routes.size());
    for (std::size_t i = 0; i < report.routes.size(); ++i)
        routes.push_back({&view.level().routes[i], report.routes[i]});
    if (view.scene().options.routes) paintRoutes(painter, view, routes);
    paintObjects(painter, view, objects);
    view.labels().paint(painter, view.viewport());
}

QImage finished(QImage ground, const Projection& view, const LevelReport& report, bool withLegends) {
    QPainter painter(&ground);
    paintContents(painter, view, report);
    if (withLegends) {
        std::vector<Legend> legends = legendsOf(view.scene(), view.scale());
        if (view.scene().options.routes && !report.routes.empty()) legends.push_back(routeLegend());
        paintLegends(painter, legends, view.viewport().bottomLeft() + QPointF(8, -8));
    }
    painter.end();
    return ground;
}

/// Just under the lowest ceiling over the spot or its neighbours. Under open sky nothing needs cutting.
std::optional<int> sliceShowing(const Level& level, Spot spot) {
    std::optional<int> slice;
    CellRect::of(spot.cell()).grown(1).clipped(level.grid.bounds()).forEach([&](Cell cell) {
        for (const Span& span : level.columns.at(cell))
            if (span.bottom > spot.z) slice = std::min<int>(span.bottom, slice.value_or(maxHeight));
    });
    return slice;
}

const Overlay* overlayExplaining(const Problem& problem) {
    if (problem.kind == "trap") return overlayWithId("traps");
    if (problem.kind == "island") return overlayWithId("regions");
    return nullptr;
}

/// Close enough to count cells, unless the problem's ways need more room.
double scaleShowing(const Grid& grid, const Problem& problem, Point centre, QSize size) {
    double scale = 24;
    for (const Path& way : problem.ways)
        for (const Spot spot : way.cells) {
            const Point away = grid.centre(spot.cell()) - centre;
            scale = std::min(
                {scale, size.width() / (2 * std::abs(away.x) + 3), size.height() / (2 * std::abs(away.y) + 3)});
        }
    return scale;
}

/// As near to `wanted` as keeps the picture filled with the map, and a little of its rim.
Point centreOnMap(const Grid& grid, Point wanted, double scale, QSize size) {
    constexpr double rim = 1;
    const auto [first, last] = grid.boxOf(grid.bounds());
    const auto along = [&](double at, double from, double to, double pixels) {
        const double half = pixels / scale / 2;
        const double lowest = std::min(from, at - 1) - rim + half, highest = std::max(to, at + 1) + rim - half;
        return lowest < highest ? std::clamp(at, lowest, highest) : (lowest + highest) / 2;
    };
    return {along(wanted.x, first.x, last.x, size.width()), along(wanted.y, first.y, last.y, size.height())};
}

void paintWays(QPainter& painter, const Projection& view, const Problem& problem) {
    bool blurred = true;
    for (const Path& way : problem.ways) {
        if (way.cells.empty()) return;
        paintLine(painter, view, way.cells, roundPen(inkColor, blurred ? 7 : 4));
        paintLine(painter, view, way.cells, blurred ? roundPen(blurredWayColor, 5) : roundPen(unblurredWayColor, 2.5));
        blurred = false;
    }
    if (blurred) return;
    const Legend legend{QObject::tr("Way"),
                        {},
                        {swatchEntry(QObject::tr("With blur"), blurredWayColor),
                         swatchEntry(QObject::tr("Without"), unblurredWayColor)}};
    paintLegends(painter, {legend}, view.viewport().bottomLeft() + QPointF(6, -6));
}

} // namespace

Scene sceneOf(const BakedLevel& baked, const LevelReport& report, std::size_t agent, const ViewOptions& options) {
    Scene scene{baked.level, baked.graphs[agent], agent, options};
    if (agent < report.surveys.size()) scene.survey = report.surveys[agent];
    if (options.overlay == overlayWithId("sight"))
        scene.sight = std::make_shared<const SightMap>(baked, SightQuestion{baked.level, agent, options.closed});
    return scene;
}

QImage levelPicture(const Scene& scene, const LevelReport& report, const Framing& framing) {
    const QRectF viewport(QPointF(), framing.size);
    if (framing.angles) {
        const SolidCamera camera = framing.angles->fittedTo(scene, viewport);
        return finished(renderSolid(scene, camera, framing.size), SolidProjection(scene, camera, viewport), report,
                        framing.legends);
    }
    constexpr double margin = 24;
    const auto [first, last] = scene.level->grid.boxOf(scene.level->grid.bounds());
    const double scale =
        std::min((viewport.width() - margin) / (last.x - first.x), (viewport.height() - margin) / (last.y - first.y));
    const TopProjection view = centredOn(scene, (first + last) * 0.5, scale, framing.size);
    return finished(groundFromAbove(view), view, report, framing.legends);
}

QImage problemPicture(const BakedLevel& baked, const LevelReport& report, const Problem& problem, QSize size) {
    const Level& level = *baked.level;
    // A place off the map is shown at the nearest rim, where there is something to see.
    const Spot spot{std::clamp(problem.spot.x, -2, level.grid.width + 1),
                    std::clamp(problem.spot.y, -2, level.grid.height + 1), problem.spot.z};
    ViewOptions options;
    options.slice = sliceShowing(level, spot);
    options.overlay = overlayExplaining(problem);
    options.routes = problem.kind != "blur-changed-route";
    const Scene scene = sceneOf(baked, report, level.agentIndex(problem.agent), options);
    const Point centre = level.grid.centre(spot.cell());
    const double scale = scaleShowing(level.grid, problem, centre, size);
    const TopProjection view = centredOn(scene, centreOnMap(level.grid, centre, scale, size), scale, size);

    QImage image = groundFromAbove(view);
    QPainter painter(&image);
    ShownObjects objects;
    objects.checks = problem.kind == "failed-check";
    const Check* check = objects.checks ? findNamed(level.checks, problem.subject) : nullptr;
    const ObjectKeys selected = check ? ObjectKeys{keyOf(*check)} : ObjectKeys();
    if (check) objects.selected = &selected;
    paintContents(painter, view, report, objects);
    paintWays(painter, view, problem);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(Qt::white, 5), roundPen(ringColor, 3)}) {
        painter.setPen(pen);
        painter.drawEllipse(view.centreOf(spot), 16, 16);
    }
    painter.end();
    return image;
}

QByteArray pngOf(const QImage& image) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!image.save(&buffer, "PNG")) throw std::runtime_error("the picture cannot be encoded as PNG");
    return bytes;
}

} // namespace cairn
