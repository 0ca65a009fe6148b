#include "editor/headless/render/painters/ObjectPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/looks/KindLooks.h"
#include "engine/authoring/edit/objects/ObjectMoves.h"
#include "engine/authoring/level/KindValues.h"

#include <QImage>
#include <QObject>

#include <map>
#include <numbers>
#include <tuple>
#include <unordered_map>

namespace cairn {
namespace {

class ObjectPainter {
public:
    ObjectPainter(QPainter& painter, const Projection& view, const ShownObjects& shown)
        : painter_(painter), view_(view), shown_(shown), places_(view.level()),
          radius_(std::clamp(view.scale() * 0.26, 3.0, 6.5)), badge_(markerRadius(view.scale())) {}

    void paint(const Marker& marker) {
        const QPointF at = pixelOf(marker.place);
        if (!inView({at, at}) || isHiddenIn(view_.scene().options, marker) || !onStorey(marker.place)) return;
        const bool chosen = isSelected(marker), covered = isCovered(marker.place);
        const Sprite& sprite = spriteOf(marker, chosen);
        const QSizeF size = sprite.picture.deviceIndependentSize();
        painter_.setOpacity(covered && !chosen ? faint : 1);
        painter_.drawImage((at - QPointF(size.width(), size.height()) / 2).toPoint(), sprite.picture);
        const double reach = badge_ + (chosen || marker.facing ? 4 : 0);
        view_.labels().keepClear({at - QPointF(reach, reach), at + QPointF(reach, reach)});
        if (chosen || (view_.scale() >= 4 && !covered))
            view_.labels().add({QString::fromStdString(marker.name), at, sprite.color, rankOf(chosen), reach});
    }

    void paint(const Link& link) {
        const QLineF line(pixelOf(link.from), pixelOf(link.to));
        if (!inView(line) || isHiddenIn(view_.scene().options, link)) return;
        if (!onStorey(link.from) && !onStorey(link.to)) return;
        const bool chosen = isSelected(link);
        const QColor color = objectColor(link);
        paintShaft(line, color, Qt::DashLine, isCovered(link.from) && isCovered(link.to));
        paintHead(line, color);
        if (!link.oneWay) paintHead({line.p2(), line.p1()}, color);
        for (const Place& end : {link.from, link.to})
            paintEnd(end, color, chosen, false);
        if (chosen) view_.labels().add({QString::fromStdString(link.name), line.center(), color, rankOf(chosen)});
    }

    void paint(const Check& check) {
        const bool chosen = isSelected(check);
        if ((!chosen && !shown_.checks) || isHiddenIn(view_.scene().options, check)) return;
        const std::vector<Place> ends = places_.endsOf(check);
        const QLineF line(pixelOf(ends[0]), pixelOf(ends[1]));
        if (!inView(line) || (!onStorey(ends[0]) && !onStorey(ends[1]))) return;
        const QColor color = objectColor(check);
        const bool aside = shown_.selected && !chosen, dimmed = aside || (isCovered(ends[0]) && isCovered(ends[1]));
        // Checks cross the whole map, so only a selected one is drawn all the way.
        const double stub = chosen ? 0.5 : std::min(0.5, checkStubPixels / std::max(line.length(), 1.0));
        if (stub < 0.5) paintShaft({line.pointAt(1 - stub), line.p2()}, color, Qt::DotLine, dimmed);
        paintShaft({line.p1(), line.pointAt(stub < 0.5 ? stub : 1)}, color, Qt::DotLine, dimmed);
        paintHead(line, color);
        // An end that follows a marker shows as a rim round it.
        paintEnd(ends[0], color, chosen, false, !check.from.place);
        paintEnd(ends[1], color, chosen, check.to.place.has_value(), !check.to.place);
        if (aside) return;
        view_.labels().add({QString::fromStdString(check.name) + ": " + objectDetail(check), line.pointAt(1 - stub),
                            color, rankOf(chosen)});
    }

    template <class Item>
    void paintReferences(const Item& item, KindOf of) {
        const Kind* kind = isSelected(item) ? kindNamed(view_.level().kinds, item.kind, of) : nullptr;
        if (!kind || isHiddenIn(view_.scene().options, item) || !onStorey(places_.anchorOf(item))) return;
        for (const KindField& field : kind->fields) {
            const auto value = item.properties.find(field.name);
            if (field.type != FieldType::Reference || value == item.properties.end()) continue;
            const auto* id = std::get_if<std::string>(&value->second);
            const auto target = id ? anchors().find(*id) : anchors().end();
            if (target == anchors().end()) continue;
            QLineF line(pixelOf(places_.anchorOf(item)), pixelOf(target->second));
            if (!inView(line) || line.length() < 2 * badge_) continue;
            line.setLength(line.length() - badge_ - 2);
            painter_.setOpacity(1);
            for (const QPen& pen : {roundPen(withAlpha(inkColor, 170), 3), roundPen(Qt::white, 1.25)}) {
                painter_.setPen(pen);
                painter_.drawLine(line);
                painter_.drawPolyline(arrowHead(line.p1(), line.p2(), 8));
            }
            view_.labels().add({QString::fromStdString(field.name), line.center(), Qt::white, LabelRank::Name, 2});
        }
    }

private:
    struct Sprite {
        QImage picture;
        QColor color;
    };

    static constexpr double faint = 0.4;
    static constexpr int facingSteps = 72;

    static LabelRank rankOf(bool chosen) { return chosen ? LabelRank::Selected : LabelRank::Name; }

    template <class Item>
    bool isSelected(const Item& item) const {
        return shown_.selected && shown_.selected->contains(keyOf(item));
    }

    bool onStorey(const Place& place) const {
        return isOnShownStorey(view_.level(), view_.scene().options, view_.level().spotOf(place));
    }

    const std::unordered_map<std::string_view, Place>& anchors() {
        if (anchors_.empty())
            forEachObjectList(
                [this](const auto& items) {
                    for (const auto& item : items)
                        anchors_.emplace(item.id, places_.anchorOf(item));
                },
                view_.level());
        return anchors_;
    }

    /// On the screen, in `facingSteps`; -1 for none.
    int headingOf(const Marker& marker) const {
        if (!marker.facing || !view_.grid().contains(marker.place.cell())) return -1;
        const Point centre = view_.grid().centre(marker.place.cell());
        const QLineF ahead(view_.toScreen(centre, 0), view_.toScreen(centre + facingDirection(*marker.facing), 0));
        return qRound(ahead.angle() * facingSteps / 360) % facingSteps;
    }

    /// Markers that look alike are drawn once and copied, which is what makes thousands of them quick.
    const Sprite& spriteOf(const Marker& marker, bool chosen) {
        const int heading = headingOf(marker);
        Sprite& sprite = sprites_[{marker.kind, marker.opens.empty(), chosen, heading}];
        if (!sprite.picture.isNull()) return sprite;
        KindLook look = lookOfKind(view_.level(), marker.kind, KindOf::Marker);
        if (look.icon.empty() && !marker.opens.empty()) look.icon = "key";
        const double ratio = painter_.device()->devicePixelRatioF(), rim = badge_ + (chosen ? 4 : 0);
        const double tip = heading < 0 ? rim : rim + 2 + badge_ * 0.6;
        const int half = static_cast<int>(std::ceil(tip)) + 2;
        sprite = {QImage(QSize(2 * half, 2 * half) * ratio, QImage::Format_ARGB32_Premultiplied), look.color};
        sprite.picture.setDevicePixelRatio(ratio);
        sprite.picture.fill(Qt::transparent);
        QPainter own(&sprite.picture);
        own.setRenderHint(QPainter::Antialiasing);
        own.translate(half, half);
        if (heading >= 0) {
            own.save();
            own.rotate(-heading * 360.0 / facingSteps);
            own.setPen(roundPen(inkColor, 1.25));
            own.setBrush(chosen ? QColor(Qt::white) : look.color);
            own.drawPolygon(
                QPolygonF({QPointF(rim * 0.5, -rim * 0.8), QPointF(tip, 0), QPointF(rim * 0.5, rim * 0.8)}));
            own.restore();
        }
        if (chosen) paintKindBadge(own, {}, rim, {Qt::white, {}, look.square});
        paintKindBadge(own, {}, badge_, look);
        return sprite;
    }

    bool isCovered(const Place& place) const {
        return view_.grid().contains(place.cell()) && view_.hidesSpot(view_.level().spotOf(place));
    }

    /// A place may be any distance off the map, and a dashed line that long would take for ever.
    QPointF pixelOf(Place place) const {
        place.x = std::clamp(place.x, -2, view_.grid().width + 1);
        place.y = std::clamp(place.y, -2, view_.grid().height + 1);
        Spot spot = view_.level().spotOf(place);
        spot.z = std::clamp(spot.z, -maxHeight, maxHeight);
        return view_.centreOf(spot);
    }

    bool inView(const QLineF& line) const {
        return QRectF(line.p1(), line.p2()).normalized().adjusted(-8, -8, 8, 8).intersects(view_.viewport());
    }

    void paintShaft(const QLineF& line, const QColor& color, Qt::PenStyle style, bool hidden) {
        painter_.setOpacity(hidden ? faint : 1);
        painter_.setPen(roundPen(withAlpha(inkColor, 150), 4));
        painter_.drawLine(line);
        painter_.setPen(roundPen(color, 2, style));
        painter_.drawLine(line);
    }

    void paintHead(QLineF line, const QColor& color) {
        if (line.length() < 3 * radius_) return;
        line.setLength(line.length() - radius_);
        painter_.setPen(roundPen(inkColor, 1));
        painter_.setBrush(color);
        painter_.drawPolygon(arrowHead(line.p1(), line.p2(), radius_ + 4));
    }

    void paintEnd(const Place& place, const QColor& color, bool chosen, bool square, bool roundMarker = false) {
        const QPointF at = pixelOf(place);
        const double radius = roundMarker ? badge_ + 4 : radius_;
        painter_.setOpacity(isCovered(place) && !chosen ? faint : 1);
        painter_.setPen(QPen(QColor(inkColor), 1.5));
        if (chosen) {
            painter_.setBrush(Qt::white);
            painter_.drawEllipse(at, radius + 4, radius + 4);
        }
        const QRectF box(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
        painter_.setBrush(color);
        if (square)
            painter_.drawRect(box);
        else
            painter_.drawEllipse(box);
        view_.labels().keepClear(box);
    }

    QPainter& painter_;
    const Projection& view_;
    const ShownObjects& shown_;
    ObjectPlaces places_;
    double radius_; ///< of an end
    double badge_;  ///< the radius of a marker
    std::map<std::tuple<std::string_view, bool, bool, int>, Sprite> sprites_;
    std::unordered_map<std::string_view, Place> anchors_; ///< by id
};

} // namespace

void paintObjects(QPainter& painter, const Projection& view, const ShownObjects& shown) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const Level& level = view.level();
    ObjectPainter objects(painter, view, shown);
    for (const Check& check : level.checks)
        objects.paint(check);
    for (const Link& link : level.links)
        objects.paint(link);
    for (const Area& area : level.areas)
        objects.paintReferences(area, KindOf::Area);
    for (const Marker& marker : level.markers)
        objects.paintReferences(marker, KindOf::Marker);
    // Last, so that no line crosses them.
    for (const Marker& marker : level.markers)
        objects.paint(marker);
    painter.restore();
}

double markerRadius(double scale) {
    return std::clamp(scale * 0.45, 3.5, 11.0);
}

Point facingDirection(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians)};
}

QColor objectColor(const Link& /*link*/) {
    return 0xE08CFF;
}

QColor objectColor(const Check& check) {
    return check.reachable ? 0x4DD0E1 : 0xFF8A65;
}

QString objectDetail(const Link& link) {
    return (link.oneWay ? QObject::tr("one way, %1") : QObject::tr("both ways, %1")).arg(link.cost, 0, 'g', 12);
}

QString objectDetail(const Check& check) {
    if (!check.reachable) return QObject::tr("must not reach");
    if (check.maxSeconds && check.units > 1)
        return QObject::tr("%1 units within %2 s").arg(check.units).arg(*check.maxSeconds);
    if (check.maxSeconds) return QObject::tr("within %1 s").arg(*check.maxSeconds);
    return check.maxCost ? QObject::tr("at most %1").arg(*check.maxCost, 0, 'g', 12) : QObject::tr("must reach");
}

} // namespace cairn
