#include "editor/headless/render/looks/KindLooks.h"

#include "editor/headless/render/Colors.h"
#include "engine/authoring/level/KindValues.h"
#include "engine/runtime/support/Hash.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace cairn {
namespace {

/// Within ±10. Where parts overlap they leave a hole.
struct KindIcon {
    std::string_view name;
    std::vector<QList<QPointF>> polygons;
    std::vector<std::array<double, 3>> discs = {}; ///< x, y and radius
};

QList<QPointF> starCorners() {
    QList<QPointF> corners;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        corners << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 11 : 4.6);
    }
    return corners;
}

const std::vector<KindIcon>& kindIcons() {
    // clang-format off
    static const std::vector<KindIcon> icons{
        {"person", {{{-8, 8}, {-7, 3}, {-3, 0.5}, {3, 0.5}, {7, 3}, {8, 8}}}, {{0, -5.5, 4.5}}},
        {"flag", {{{-7, 10}, {-7, -9}, {10, -4}, {-4, 2}, {-4, 10}}}},
        {"key", {{{-0.5, -1.7}, {11, -1.7}, {11, 6}, {8, 6}, {8, 1.7}, {6, 1.7}, {6, 5}, {3, 5}, {3, 1.7}, {-0.5, 1.7}}},
         {{-5.5, 0, 5.5}, {-5.5, 0, 2.2}}},
        {"star", {starCorners()}},
        {"shield", {{{0, -10}, {8, -7}, {8, 1}, {5, 6.5}, {0, 10}, {-5, 6.5}, {-8, 1}, {-8, -7}}}},
        {"sword", {{{0, -11}, {2.5, -7}, {2.5, 3}, {7, 3}, {7, 6}, {1.6, 6}, {1.6, 11}, {-1.6, 11}, {-1.6, 6}, {-7, 6},
                    {-7, 3}, {-2.5, 3}, {-2.5, -7}}}},
        {"skull", {{{-4, -9}, {4, -9}, {9, -4}, {9, 2}, {5, 5}, {5, 9}, {-5, 9}, {-5, 5}, {-9, 2}, {-9, -4}}},
         {{-3.8, -1, 2.7}, {3.8, -1, 2.7}}},
        {"chest", {{{-6, -7}, {6, -7}, {9, -2}, {-9, -2}}, {{-9, 0}, {9, 0}, {9, 7}, {-9, 7}}}, {{0, 3, 1.7}}},
        {"heart", {{{0, -4}, {3, -7.5}, {7, -7.5}, {10, -4}, {9.5, 0}, {0, 10}, {-9.5, 0}, {-10, -4}, {-7, -7.5},
                    {-3, -7.5}}}},
        {"plus", {{{-3, -9}, {3, -9}, {3, -3}, {9, -3}, {9, 3}, {3, 3}, {3, 9}, {-3, 9}, {-3, 3}, {-9, 3}, {-9, -3},
                   {-3, -3}}}},
        {"bolt", {{{3, -11}, {-7, 2}, {-1, 2}, {-3, 11}, {7, -2}, {1, -2}}}},
        {"eye", {{{-11, 0}, {-6, -5}, {0, -7}, {6, -5}, {11, 0}, {6, 5}, {0, 7}, {-6, 5}}}, {{0, 0, 4.8}, {0, 0, 2.4}}},
        {"door", {{{-6.5, -9}, {6.5, -9}, {6.5, 9}, {-6.5, 9}}}, {{3, 1, 1.7}}},
        {"target", {}, {{0, 0, 10}, {0, 0, 7}, {0, 0, 3.5}}},
        {"gem", {{{-5, -7}, {5, -7}, {10, -2}, {0, 10}, {-10, -2}}}},
        {"alert", {{{-2.8, -10}, {2.8, -10}, {1.6, 3}, {-1.6, 3}}}, {{0, 7.5, 2.6}}}};
    // clang-format on
    return icons;
}

KindLook usualLookOf(std::string_view name, KindOf of) {
    if (name.empty()) return {QColor(of == KindOf::Area ? 0x5C9DFF : 0xB8C2D6)};
    if (of == KindOf::Marker && name == "spawn") return {QColor(0x5BE07A), "person"};
    if (of == KindOf::Marker && name == "goal") return {QColor(0xFFC933), "flag", true};
    if (of == KindOf::Marker && name == "key") return {QColor(0xFF9F5A), "key"};
    return {QColor::fromHsv(static_cast<int>(checksumOf(std::string(name)) % 360), 130, 240)};
}

} // namespace

std::vector<std::string> kindIconNames() {
    std::vector<std::string> names;
    for (const KindIcon& icon : kindIcons())
        names.emplace_back(icon.name);
    return names;
}

KindLook lookOfKind(const Level& level, std::string_view name, KindOf of) {
    KindLook look = usualLookOf(name, of);
    look.square = look.square || of == KindOf::Area;
    const Kind* kind = kindNamed(level.kinds, name, of);
    if (!kind) return look;
    if (const QColor own(QString::fromStdString(kind->color)); own.isValid()) look.color = own;
    if (!kind->icon.empty()) look.icon = kind->icon;
    return look;
}

void paintKindBadge(QPainter& painter, QPointF at, double radius, const KindLook& look) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(at);
    painter.setPen(QPen(QColor(inkColor), std::max(1.25, radius / 8)));
    painter.setBrush(look.color);
    const double corner = look.square ? radius / 4 : radius;
    painter.drawRoundedRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), corner, corner);
    const auto icon = std::ranges::find(kindIcons(), std::string_view(look.icon), &KindIcon::name);
    if (icon != kindIcons().end() && radius >= 5.5) {
        QPainterPath path;
        for (const QList<QPointF>& polygon : icon->polygons) {
            path.addPolygon(QPolygonF(polygon));
            path.closeSubpath();
        }
        for (const auto& [x, y, size] : icon->discs)
            path.addEllipse(QPointF(x, y), size, size);
        painter.scale(radius / 15, radius / 15);
        painter.fillPath(path, qGray(look.color.rgb()) > 110 ? QColor(inkColor) : QColor(Qt::white));
    }
    painter.restore();
}

} // namespace cairn
