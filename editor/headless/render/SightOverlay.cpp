#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Overlay.h"
#include "editor/headless/render/SightMap.h"

#include <QObject>

namespace cairn {
namespace {

constexpr QRgb inSightColor = 0xFFF7E08A;
constexpr QRgb outOfSightColor = 0xFF66799F;

Overlay::Tint sightTint(const Scene& scene) {
    return [map = scene.sight](Cell cell, const Span& span) -> std::optional<QRgb> {
        if (!map || map->watcherNames().empty()) return std::nullopt;
        const NodeId node = map->graph().nodeAt({cell.x, cell.y, span.top});
        if (node == noNode) return blockedColor;
        return map->sees(node) ? inSightColor : outOfSightColor;
    };
}

QString sightTitle(const SightMap& map) {
    const std::vector<std::string>& names = map.watcherNames();
    if (map.ofAllPatrols()) return QObject::tr("Sight of all patrols");
    if (names.size() > 1) return QObject::tr("Sight of %L1 objects").arg(names.size());
    return QObject::tr("Sight of %1").arg(QString::fromStdString(names.front()).simplified().left(40));
}

Legend sightLegend(const Scene& scene) {
    if (!scene.sight) return {QObject::tr("Sight: updating…")};
    const SightMap& map = *scene.sight;
    if (map.watcherNames().empty()) return {QObject::tr("Sight: select a marker, or draw a route")};
    const auto [shortest, longest] = map.ranges();
    const QString range =
        shortest == longest ? QString("%L1").arg(longest) : QString("%L1–%L2").arg(shortest).arg(longest);
    const QString unseen = map.ofAllPatrols() ? QObject::tr("Never seen: %L1") : QObject::tr("Not seen: %L1");
    return {map.question().level == scene.level ? sightTitle(map) : QObject::tr("%1, updating…").arg(sightTitle(map)),
            {},
            {swatchEntry(QObject::tr("Seen within %1 cells: %L2").arg(range).arg(map.seenCount()), inSightColor),
             swatchEntry(unseen.arg(map.graph().nodeCount() - map.seenCount()), outOfSightColor),
             swatchEntry(QObject::tr("Cannot stand"), blockedColor)}};
}

} // namespace

Overlay sightOverlay() {
    const auto repaints = [](const Scene& before, const Scene& after) { return before.sight != after.sight; };
    return {"sight", QObject::tr("Sight"), "sight", "7", false, sightTint, sightLegend, repaints};
}

} // namespace cairn
