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

constexpr QRgb queueColor = 0xFFE03A1E;

/// Each purpose has a shape of its own, so that they can be told apart without colour. One that is blocked is hollow.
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

/// How one agent type is drawn in one picture. Its sprites are drawn once, to be stamped thousands of times.
class TypeLook {
public:
    /// A number of 0 is left out.
    TypeLook(const Projection& ground, const Mobility& agent, int number, double smallest)
        : view(ground, agent.size), radius(ground.scale() * ((agent.size - 1) / 2.0 + std::max(agent.bodyRadius, 0.1))),
          mark_(std::clamp(0.62 * radius, smallest, 16.0)), number_(number) {}

    void paint(QPainter& painter, const Actor& actor, QPointF centre) {
        const bool hollow = actor.state == UnitState::Blocked;
        if (radius > 32) return paintAt(painter, actor.purpose, hollow, centre);
        QImage& sprite = sprites_[2 * static_cast<std::size_t>(actor.purpose) + (hollow ? 1 : 0)];
        const double half = std::max(radius, 1.5 * mark_) + 1;
        if (sprite.isNull()) {
            const double ratio = painter.device()->devicePixelRatioF();
            sprite = QImage(QSize(1, 1) * qCeil(2 * half * ratio), QImage::Format_ARGB32_Premultiplied);
            sprite.setDevicePixelRatio(ratio);
            sprite.fill(Qt::transparent);
            QPainter onSprite(&sprite);
            paintAt(onSprite, actor.purpose, hollow, {half, half});
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(centre - QPointF(half, half), sprite);
    }

    BodyProjection view;
    double radius; ///< of its body, in pixels

private:
    void paintAt(QPainter& painter, Purpose purpose, bool hollow, QPointF centre) const {
        painter.setRenderHint(QPainter::Antialiasing);
        if (radius > mark_) {
            painter.setPen(QPen(QColor(inkColor), 1));
            painter.setBrush(QColor::fromHsv(purposeColor(purpose).hue(), 70, 255));
            painter.drawEllipse(centre, radius - 0.5, radius - 0.5);
        }
        paintBody(painter, purpose, hollow, centre, mark_);
        if (number_ > 0 && mark_ >= 5)
            paintTypeNumber(painter, number_, hollow || purpose == Purpose::Seek ? QColor(inkColor) : QColor(Qt::white),
                            centre + QPointF(0, purpose == Purpose::Chase ? mark_ / 6 : 0), mark_);
    }

    double mark_; ///< the radius of its purpose's shape
    int number_;
    std::array<QImage, 2 * allPurposes.size()> sprites_;
};

std::vector<TypeLook> looksOf(const Projection& ground, const Playtest& playtest) {
    const std::size_t types = playtest.level().navigation.agents().size();
    const double smallest = playtest.actors().size() > 1000 ? 1.6 : types > 1 && ground.scale() >= 20 ? 5 : 3;
    std::vector<TypeLook> looks;
    looks.reserve(types);
    for (std::size_t type = 0; type < types; ++type)
        looks.emplace_back(ground, playtest.level().graph(type).mobility(), types > 1 ? static_cast<int>(type) + 1 : 0,
                           smallest);
    return looks;
}

std::vector<const Actor*> actorsInView(std::span<const TypeLook> looks, std::span<const Actor> actors) {
    const double margin = 8 + std::ranges::max_element(looks, {}, &TypeLook::radius)->radius;
    const QRectF bounds = looks.front().view.viewport().adjusted(-margin, -margin, margin, margin);
    std::vector<const Actor*> found;
    for (const Actor& actor : actors)
        if (bounds.contains(looks[actor.type].view.toScreen(actor.position, actor.z))) found.push_back(&actor);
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

void paintActorPaths(QPainter& painter, const Projection& ground, const Playtest& playtest) {
    constexpr std::size_t mostPaths = 200, fewPaths = 60;
    const std::vector<TypeLook> looks = looksOf(ground, playtest);
    std::vector<const Actor*> shown = actorsInView(looks, playtest.actors());
    shown.resize(std::min(shown.size(), mostPaths));
    const bool few = shown.size() <= fewPaths;
    const QPen casing(withAlpha(inkColor, 70), 4, Qt::SolidLine, Qt::FlatCap);
    painter.setRenderHint(QPainter::Antialiasing, few);
    for (const Actor* actor : shown) {
        const Projection& view = looks[actor->type].view;
        const QColor color = withAlpha(purposeColor(actor->purpose), few ? 230 : 170);
        QPointF from = view.toScreen(actor->position, actor->z);
        std::vector<Waypoint> ahead = playtest.crowd().pathAhead(actor->id);
        // The map shows the rest of its route already.
        if (!actor->route.empty()) ahead.resize(std::min<std::size_t>(ahead.size(), 2));
        for (const Waypoint& point : ahead) {
            const QLineF line(from, view.toScreen(playtest.level().data().world.pointAt(point.position), point.spot.z));
            from = line.p2();
            if (few && !isOnFoot(point.arrival) && view.scale() >= 10 && line.length() > view.scale() / 2) {
                paintMove(painter, point.arrival, line, color, 2, point.arrival == MoveKind::Leap && line.dx() > 0);
                continue;
            }
            painter.setPen(casing);
            if (few) painter.drawLine(line);
            painter.setPen(few ? roundPen(color, 2) : QPen(color, 0));
            painter.drawLine(line);
        }
    }
}

void paintActors(QPainter& painter, const Projection& ground, const Playtest& playtest) {
    std::vector<TypeLook> looks = looksOf(ground, playtest);
    const double opacity = painter.opacity();
    for (const Actor* actor : actorsInView(looks, playtest.actors())) {
        TypeLook& look = looks[actor->type];
        const double radius = std::max(look.radius, 3.0);
        const bool flies = actor->state == UnitState::Moving && look.radius >= 3;
        QPointF pixel = look.view.toScreen(actor->position, actor->z);
        painter.setOpacity(look.view.hides(actor->position, actor->z) && !flies ? 0.35 * opacity : opacity);
        painter.setRenderHint(QPainter::Antialiasing);
        if (actor->state == UnitState::AtStop && look.radius >= 2)
            paintFacing(painter, look.view, actor->position, actor->z,
                        qRadiansToDegrees(std::atan2(actor->facing.y, actor->facing.x)),
                        radius + std::min(4 * radius, 56.0), purposeColor(actor->purpose));
        if (flies || look.radius >= 5) painter.setPen(Qt::NoPen);
        if (flies) {
            painter.setBrush(withAlpha(inkColor, 110));
            painter.drawEllipse(pixel, radius, radius * 0.6);
            pixel.ry() -= std::min(radius, 16.0);
        }
        if (look.radius >= 5) {
            const QPointF ahead = look.view.toScreen(actor->position + actor->facing, actor->z) -
                                  look.view.toScreen(actor->position, actor->z);
            const double nose = std::min(0.9 * radius, 12.0);
            painter.setBrush(QColor(inkColor));
            painter.drawConvexPolygon(
                arrowHead(pixel, pixel + ahead * ((radius + 0.55 * nose) / std::hypot(ahead.x(), ahead.y())), nose));
        }
        look.paint(painter, *actor, pixel);
    }
    painter.setOpacity(1);
}

void paintQueues(QPainter& painter, const Projection& view, const Queues& queues) {
    constexpr double worthAMark = 0.6; // seconds
    const double radius = std::max(3.0, 0.8 * view.scale());
    const CellRect visible = view.visibleCells().grown(1);
    painter.setRenderHint(QPainter::Antialiasing, radius > 6);
    painter.setPen(Qt::NoPen);
    for (const auto& [at, wait] : queues.waits()) {
        const Cell cell{at.first, at.second};
        if (wait.seconds < worthAMark || !visible.contains(cell) || view.hides(view.grid().centre(cell), wait.z))
            continue;
        painter.setBrush(withAlpha(queueColor, qRound(std::min(130.0, 70 * (wait.seconds - worthAMark)))));
        painter.drawEllipse(view.toScreen(view.grid().centre(cell), wait.z), radius, radius);
    }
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

Legend actorLegend(const QStringList& types) {
    Legend legend{CrowdText::tr("Agents")};
    for (const Purpose purpose : allPurposes)
        legend.entries.push_back({purposeName(purpose), [purpose](QPainter& painter, const QRectF& box) {
                                      painter.setPen(QPen(purposeColor(purpose), 2));
                                      painter.drawLine(box.center(), box.center() + QPointF(box.width() / 2, 0));
                                      paintBody(painter, purpose, false, box.center() - QPointF(6, 0), 5);
                                  }});
    legend.entries.push_back({CrowdText::tr("Queue"), [](QPainter& painter, const QRectF& box) {
                                  painter.setPen(Qt::NoPen);
                                  painter.setBrush(withAlpha(queueColor, 170));
                                  painter.drawEllipse(box.center() - QPointF(6, 0), 7, 7);
                              }});
    legend.entries.push_back({CrowdText::tr("Blocked"), [](QPainter& painter, const QRectF& box) {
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
