#include "editor/headless/render/ObjectPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/level/Identity.h"

#include <QObject>

namespace cairn {
namespace {

class ObjectPainter {
public:
    ObjectPainter(QPainter& painter, const Projection& view, const ShownObjects& shown)
        : painter_(painter), view_(view), shown_(shown), radius_(std::clamp(view.scale() * 0.3, 3.5, 8.0)) {}

    void paint(const Marker& marker) {
        const QPointF at = pixelOf(marker.place);
        if (!inView({at, at})) return;
        const bool chosen = isSelected(marker);
        paintEnd(marker.place, objectColor(marker), chosen, marker.kind == "goal");
        if (chosen || (view_.scale() >= 4 && !isHidden(marker.place)))
            labels_.push_back({QString::fromStdString(marker.name), at, objectColor(marker)});
    }

    void paint(const Link& link) {
        const QLineF line(pixelOf(link.from), pixelOf(link.to));
        if (!inView(line)) return;
        const bool chosen = isSelected(link);
        const QColor color = objectColor(link);
        paintShaft(line, color, Qt::DashLine, isHidden(link.from) && isHidden(link.to));
        paintHead(line, color);
        if (!link.oneWay) paintHead({line.p2(), line.p1()}, color);
        for (const Place& end : {link.from, link.to})
            paintEnd(end, color, chosen, false);
        if (chosen) labels_.push_back({QString::fromStdString(link.name), line.center(), color});
    }

    void paint(const Check& check) {
        if (!markers_) markers_.emplace(view_.level().markers);
        const Place from = placeOf(check.from, *markers_), to = placeOf(check.to, *markers_);
        const QLineF line(pixelOf(from), pixelOf(to));
        if (!inView(line)) return;
        const bool chosen = isSelected(check);
        const QColor color = objectColor(check);
        // Checks cross the whole map, so they give way to whatever is selected.
        const bool aside = shown_.selected && !chosen;
        paintShaft(line, color, Qt::DotLine, aside || (isHidden(from) && isHidden(to)));
        paintHead(line, color);
        paintEnd(from, color, chosen, false);
        paintEnd(to, color, chosen, true);
        if (aside) return;
        labels_.push_back({QString::fromStdString(check.name) + ": " + objectDetail(check), line.center(), color});
    }

    /// Last, so that no line crosses them.
    void paintLabels() {
        constexpr std::size_t most = 200;
        std::vector<QRectF> taken;
        painter_.setOpacity(1);
        for (const Label& label : labels_)
            if (taken.size() < most && inView({label.at, label.at}))
                paintLabel(painter_, label.text, label.at - QPointF(0, radius_ + 5), label.color, view_.viewport(),
                           taken);
    }

private:
    struct Label {
        QString text;
        QPointF at;
        QColor color;
    };

    static constexpr double faint = 0.4;

    template <class Item>
    bool isSelected(const Item& item) const {
        return shown_.selected && shown_.selected->kind == Item::noun && shown_.selected->name == item.name;
    }

    bool isHidden(const Place& place) const {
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

    void paintEnd(const Place& place, const QColor& color, bool chosen, bool square) {
        const QPointF at = pixelOf(place);
        painter_.setOpacity(isHidden(place) && !chosen ? faint : 1);
        painter_.setPen(QPen(QColor(inkColor), 1.5));
        if (chosen) {
            painter_.setBrush(Qt::white);
            painter_.drawEllipse(at, radius_ + 5, radius_ + 5);
        }
        painter_.setBrush(color);
        if (square)
            painter_.drawRect(QRectF(at.x() - radius_, at.y() - radius_, 2 * radius_, 2 * radius_));
        else
            painter_.drawEllipse(at, radius_, radius_);
    }

    QPainter& painter_;
    const Projection& view_;
    const ShownObjects& shown_;
    double radius_;
    std::vector<Label> labels_;
    std::optional<ByIdentity<Marker>> markers_;
};

} // namespace

void paintObjects(QPainter& painter, const Projection& view, const ShownObjects& shown) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ObjectPainter objects(painter, view, shown);
    // Markers last, so that no line crosses them.
    for (const bool markers : {false, true})
        forEachPlacedList(view.level(), [&]<class Item>(const std::vector<Item>& items) {
            if (std::same_as<Item, Marker> != markers || !(std::same_as<Item, Check> ? shown.checks : shown.others))
                return;
            for (const Item& item : items)
                objects.paint(item);
        });
    objects.paintLabels();
    painter.restore();
}

QColor objectColor(const Marker& marker) {
    return marker.kind == "spawn" ? 0x5BE07A : marker.kind == "goal" ? 0xFFC933 : 0xB8C2D6;
}

QColor objectColor(const Link& /*link*/) {
    return 0xE08CFF;
}

QColor objectColor(const Check& check) {
    return check.reachable ? 0x4DD0E1 : 0xFF8A65;
}

QString objectDetail(const Marker& marker) {
    return QString::fromStdString(marker.kind);
}

QString objectDetail(const Link& link) {
    return (link.oneWay ? QObject::tr("one way, %1") : QObject::tr("both ways, %1")).arg(link.cost, 0, 'g', 12);
}

QString objectDetail(const Check& check) {
    if (!check.reachable) return QObject::tr("must not reach");
    return check.maxCost ? QObject::tr("at most %1").arg(*check.maxCost, 0, 'g', 12) : QObject::tr("must reach");
}

} // namespace cairn
