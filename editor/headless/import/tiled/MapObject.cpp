#include "editor/headless/import/tiled/MapObject.h"

#include "engine/runtime/support/Text.h"

namespace cairn::tiled {
namespace {

QPolygonF pointsOf(const Element& polyline) {
    QPolygonF points;
    const std::string text = polyline.text("points");
    for (const std::string_view pair : splitWords(text, " \t\r\n")) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        const QByteArrayView both(pair.data(), std::ssize(pair));
        bool hasX = false, hasY = false;
        const QPointF point(both.first(comma).toDouble(&hasX), both.sliced(comma + 1).toDouble(&hasY));
        if (!hasX || !hasY || !std::isfinite(point.x() + point.y()))
            polyline.fail("expected a point such as 16,32, but found " + excerpt(pair));
        points.push_back(point);
    }
    return points;
}

/// A circle, with its halves pulled apart.
WallShape capsuleIn(const QRectF& box) {
    const double across = std::min(box.width(), box.height());
    WallShape shape = WallShape::ellipse({box.topLeft(), QSizeF(across, across)});
    for (QPointF& point : shape.points)
        point += {point.x() > box.left() + across / 2 ? box.width() - across : 0,
                  point.y() > box.top() + across / 2 ? box.height() - across : 0};
    return shape;
}

} // namespace

const Element* MapObject::child(std::string_view tag) const {
    const Element* found = own_->child(tag);
    return found || !base_ ? found : base_->child(tag);
}

std::string MapObject::className() const {
    const std::string own = own_->className();
    return own.empty() && base_ ? base_->className() : own;
}

MapObject::Form MapObject::form() const {
    constexpr std::array<std::pair<std::string_view, Form>, 6> tags{{{"point", Form::Point},
                                                                     {"text", Form::Text},
                                                                     {"polyline", Form::Polyline},
                                                                     {"polygon", Form::Polygon},
                                                                     {"ellipse", Form::Ellipse},
                                                                     {"capsule", Form::Capsule}}};
    for (const auto& [tag, form] : tags)
        if (child(tag)) return form;
    if (holderOf("gid").has("gid")) return Form::Tile;
    // Before Tiled 1.1, a rectangle of no size stood for a point.
    return number("width") == 0 && number("height") == 0 ? Form::Point : Form::Rectangle;
}

void MapObject::addProperties(Properties& properties, const Classes& classes) const {
    for (const auto& [name, value] : classes.defaultsOf(className()))
        properties.emplace(name, value);
    if (base_) classes.addOwn(*base_, properties);
    classes.addOwn(*own_, properties);
}

WallShape MapObject::outline() const {
    const auto box = [this] { return QRectF(0, 0, number("width"), number("height")); };
    switch (form()) {
    case Form::Polyline: return {pointsOf(*child("polyline")), false};
    case Form::Polygon: return {pointsOf(*child("polygon"))};
    case Form::Ellipse: return WallShape::ellipse(box());
    case Form::Capsule: return capsuleIn(box());
    case Form::Rectangle: return {box()};
    default: return {};
    }
}

QTransform MapObject::placement(const QTransform& projection) const {
    const QPointF position = projection.map(QPointF(number("x"), number("y")));
    const QTransform slant(projection.m11(), projection.m12(), projection.m21(), projection.m22(), 0, 0);
    return slant * QTransform::fromTranslate(position.x(), position.y()).rotate(number("rotation"));
}

} // namespace cairn::tiled
