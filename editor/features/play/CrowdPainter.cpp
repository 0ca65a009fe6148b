#include "editor/features/play/CrowdPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "editor/headless/render/painters/RoutePainter.h"

#include <QCoreApplication>
#include <QPainter>
#include <QtMath>

namespace cairn {
namespace {

struct CrowdText {
    Q_DECLARE_TR_FUNCTIONS(CrowdText)
};

/// Each purpose has a shape of its own, so that they can be told apart without colour. One that stands is hollow.
void paintBody(QPainter& painter, Purpose purpose, bool hollow, QPointF centre, double radius) {
    const QColor color = purposeColor(purpose);
    painter.setPen(hollow ? QPen(color.darker(130), radius / 2.5) : QPen(QColor(inkColor), std::min(1.5, radius / 4)));
    painter.setBrush(hollow ? QColor(Qt::white) : color);
    const auto polygon = [&](QPolygonF corners) {
        for (QPointF& corner : corners)
            corner = centre + corner * radius;
        painter.drawConvexPolygon(corners);
    };
    switch (purpose) {
    case Purpose::Wander: painter.drawEllipse(centre, radius, radius); break;
    case Purpose::Patrol: polygon(QRectF(-0.85, -0.85, 1.7, 1.7)); break;
    case Purpose::Seek: polygon(QList<QPointF>{{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}}); break;
    case Purpose::Chase: polygon(QList<QPointF>{{0, -1.2}, {1.15, 0.85}, {-1.15, 0.85}}); break;
    }
}

void paintTypeNumber(QPainter& painter, int number, const QColor& color, QPointF centre, double radius) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(qRound(radius * 1.5));
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
}

/// Each purpose filled and then hollow, drawn once, to be stamped thousands of times. A number of 0 is left out.
std::vector<QImage> bodySprites(double radius, double pixelRatio, int number) {
    std::vector<QImage> sprites;
    const int side = qCeil((radius * 3 + 2) * pixelRatio);
    const QPointF centre = QPointF(side, side) / (2 * pixelRatio);
    for (const Purpose purpose : allPurposes) {
        for (const bool hollow : {false, true}) {
            QImage& sprite = sprites.emplace_back(side, side, QImage::Format_ARGB32_Premultiplied);
            sprite.setDevicePixelRatio(pixelRatio);
            sprite.fill(Qt::transparent);
            QPainter painter(&sprite);
            painter.setRenderHint(QPainter::Antialiasing);
            paintBody(painter, purpose, hollow, centre, radius);
            const bool pale = hollow || purpose == Purpose::Seek;
            if (number > 0 && radius >= 5)
                paintTypeNumber(painter, number, pale ? QColor(inkColor) : QColor(Qt::white),
                                centre + QPointF(0, purpose == Purpose::Chase ? radius / 6 : 0), radius);
        }
    }
    return sprites;
}

/// By agent type.
std::vector<BodyProjection> bodyViews(const Projection& view, const Crowd& crowd) {
    std::vector<BodyProjection> views;
    views.reserve(crowd.worlds().size());
    for (const CrowdWorld& world : crowd.worlds())
        views.emplace_back(view, world.graph->mobility().size);
    return views;
}

std::vector<const Walker*> walkersInView(std::span<const BodyProjection> views, std::span<const Walker> walkers) {
    const double margin = views.front().scale() * std::ranges::max_element(views, {}, &BodyProjection::size)->size();
    const QRectF bounds = views.front().viewport().adjusted(-margin, -margin, margin, margin);
    std::vector<const Walker*> found;
    for (const Walker& walker : walkers)
        if (bounds.contains(views[walker.type].toScreen(walker.position, walker.z))) found.push_back(&walker);
    return found;
}

} // namespace

QString purposeName(Purpose purpose) {
    const std::array names{CrowdText::tr("Wander"), CrowdText::tr("Patrol"), CrowdText::tr("Seek"),
                           CrowdText::tr("Chase")};
    return names[static_cast<std::size_t>(purpose)];
}

QColor purposeColor(Purpose purpose) {
    constexpr std::array<QRgb, 4> colors{0xFF00B89C, 0xFF2F6BFF, 0xFFFFB000, 0xFFE6287D};
    return colors[static_cast<std::size_t>(purpose)];
}

void paintWalkerPaths(QPainter& painter, const Projection& ground, const Crowd& crowd) {
    constexpr std::size_t mostPaths = 200, fewPaths = 60;
    const std::vector<BodyProjection> views = bodyViews(ground, crowd);
    std::vector<const Walker*> shown = walkersInView(views, crowd.walkers());
    shown.resize(std::min(shown.size(), mostPaths));
    const bool few = shown.size() <= fewPaths;
    const QPen casing(withAlpha(inkColor, 70), 4, Qt::SolidLine, Qt::FlatCap);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Walker* walker : shown) {
        if (!walker->path) continue;
        const Projection& view = views[walker->type];
        const QColor color = withAlpha(purposeColor(walker->purpose), few ? 230 : 170);
        const QPen pen = few ? roundPen(color, 2) : QPen(color, 0);
        QPointF from = view.toScreen(walker->position, walker->z);
        for (std::size_t segment = walker->segment; segment < walker->path->moves.size(); ++segment) {
            const QPointF to = view.centreOf(walker->path->points[segment + 1]);
            const MoveKind kind = walker->path->moves[segment];
            if (few && !isOnFoot(kind) && view.scale() >= 10) {
                const QLineF line(view.centreOf(walker->path->points[segment]), to);
                paintMove(painter, kind, line, color, 2, kind == MoveKind::Leap && line.dx() > 0);
            } else if (few && segment > walker->segment && isOnFoot(kind)) {
                for (const QPen& stroke : {casing, pen})
                    paintLine(painter, view, std::span(walker->path->points).subspan(segment, 2), stroke);
            } else {
                if (few) {
                    painter.setPen(casing);
                    painter.drawLine(from, to);
                }
                painter.setPen(pen);
                painter.drawLine(from, to);
            }
            from = to;
        }
    }
}

void paintWalkers(QPainter& painter, const Projection& ground, const Crowd& crowd) {
    const std::vector<BodyProjection> views = bodyViews(ground, crowd);
    const std::vector<const Walker*> shown = walkersInView(views, crowd.walkers());
    const bool numbered = views.size() > 1;
    const double smallest = crowd.walkers().size() > 1000 ? 1.6 : numbered && ground.scale() >= 10 ? 6 : 3.5;
    std::vector<std::vector<QImage>> spritesByType(views.size());
    const double opacity = painter.opacity();
    for (const Walker* walker : shown) {
        const BodyProjection& view = views[walker->type];
        const double radius = std::clamp(view.scale() * 0.3 * view.size(), smallest, 16.0);
        std::vector<QImage>& sprites = spritesByType[walker->type];
        if (sprites.empty())
            sprites = bodySprites(radius, painter.device()->devicePixelRatioF(),
                                  numbered ? static_cast<int>(walker->type) + 1 : 0);
        const double half = sprites.front().deviceIndependentSize().width() / 2;
        const QPointF pixel = view.toScreen(walker->position, walker->z);
        if (walker->facing && radius >= 3) {
            painter.setOpacity(opacity);
            painter.setRenderHint(QPainter::Antialiasing);
            paintFacing(painter, view, walker->position, walker->z, *walker->facing, 4.5 * radius,
                        purposeColor(walker->purpose));
        }
        const bool hollow = walker->state != WalkerState::Walking && walker->state != WalkerState::Resting;
        const bool leaps = walker->lift > 0 && radius >= 3;
        painter.setOpacity(view.hides(walker->position, walker->z) && !leaps ? 0.35 * opacity : opacity);
        if (view.size() > 1 && view.scale() * view.size() > 3 * radius) {
            const QColor color = purposeColor(walker->purpose);
            painter.setRenderHint(QPainter::Antialiasing, shown.size() < 500);
            painter.setPen(QPen(color.darker(170), 1));
            painter.setBrush(withAlpha(color, 120));
            painter.drawConvexPolygon(view.bodyAt(walker->position, walker->z, 0.1));
        }
        painter.setRenderHint(QPainter::Antialiasing, leaps);
        if (leaps) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(inkColor, 110));
            painter.drawEllipse(pixel, radius, radius * 0.6);
            paintBody(painter, walker->purpose, false, pixel - QPointF(0, 2.2 * radius * walker->lift),
                      radius * (1 + 0.4 * walker->lift));
        } else {
            painter.drawImage(pixel - QPointF(half, half),
                              sprites[2 * static_cast<std::size_t>(walker->purpose) + (hollow ? 1 : 0)]);
        }
    }
    painter.setOpacity(1);
}

void paintTraffic(QPainter& painter, const Projection& view, const Traffic& traffic) {
    // The busiest cells go on top, so that a narrow door still shows when cells are smaller than pixels.
    constexpr std::size_t shades = 32;
    std::array<std::vector<Cell>, shades> cellsByShade;
    view.visibleCells().forEach([&](Cell cell) {
        if (const double count = traffic.at(cell); count > 0)
            cellsByShade[static_cast<std::size_t>(std::sqrt(count / traffic.highest()) * (shades - 1))].push_back(cell);
    });
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setPen(Qt::NoPen);
    for (std::size_t shade = 0; shade < shades; ++shade) {
        const double heat = static_cast<double>(shade) / (shades - 1);
        const QColor color = withAlpha(rampColor(heat), qRound(std::min(245.0, 40 + 400 * heat)));
        const double side = std::max(view.scale(), 1 + 2 * heat);
        painter.setBrush(color);
        for (const Cell cell : cellsByShade[shade]) {
            const std::optional<Spot> spot = visibleSpot(view.scene(), cell);
            if (!spot || view.hidesSpot(*spot)) continue;
            if (view.scale() >= 6)
                painter.drawConvexPolygon(view.outlineOf(*spot));
            else
                painter.fillRect(QRectF(view.centreOf(*spot) - QPointF(side, side) / 2, QSizeF(side, side)), color);
        }
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void paintTarget(QPainter& painter, const Projection& view, Spot target) {
    const double radius = std::max(8.0, view.scale() * 0.55);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(inkColor), 4.5), QPen(purposeColor(Purpose::Seek), 2.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(view.centreOf(target), radius, radius);
        painter.drawEllipse(view.centreOf(target), radius / 4, radius / 4);
    }
}

Legend walkerLegend(const QStringList& types) {
    Legend legend{CrowdText::tr("Agents")};
    for (const Purpose purpose : allPurposes)
        legend.entries.push_back({purposeName(purpose), [purpose](QPainter& painter, const QRectF& box) {
                                      painter.setPen(QPen(purposeColor(purpose), 2));
                                      painter.drawLine(box.center(), box.center() + QPointF(box.width() / 2, 0));
                                      paintBody(painter, purpose, false, box.center() - QPointF(6, 0), 5);
                                  }});
    legend.entries.push_back({CrowdText::tr("No path yet"), [](QPainter& painter, const QRectF& box) {
                                  paintBody(painter, Purpose::Wander, true, box.center() - QPointF(6, 0), 5);
                              }});
    constexpr int mostTypes = 9;
    for (int number = 1; types.size() > 1 && number <= std::min<qsizetype>(types.size(), mostTypes); ++number)
        legend.entries.push_back({types[number - 1], [number](QPainter& painter, const QRectF& box) {
                                      painter.save();
                                      painter.setPen(Qt::NoPen);
                                      painter.setBrush(QColor(blockedColor));
                                      painter.drawEllipse(box.center() - QPointF(6, 0), 6.5, 6.5);
                                      paintTypeNumber(painter, number, Qt::white, box.center() - QPointF(6, 0), 6.5);
                                      painter.restore();
                                  }});
    return legend;
}

Legend trafficLegend() {
    return {CrowdText::tr("Traffic"), {CrowdText::tr("quiet"), CrowdText::tr("busiest")}};
}

} // namespace cairn
