#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Overlay.h"
#include "engine/authoring/checks/Survey.h"

#include <QObject>

namespace cairn {
namespace {

constexpr QRgb homeColor = 0xFFE4E9EE;
constexpr QRgb trapColor = 0xFFD55E00;
constexpr QRgb islandColor = 0xFF3B7DC4;
constexpr QRgb oneWayColor = 0xFFF0DC6A;

/// Okabe and Ito's colours, which most colour-blind people can tell apart.
constexpr std::array<QRgb, 7> regionColors{0xFFE69F00, 0xFF56B4E9, 0xFF009E73, 0xFFF0E442,
                                           0xFF0072B2, 0xFFD55E00, 0xFFCC79A7};

using NodeColor = QRgb (*)(const Survey&, NodeId);

template <NodeColor ColorOf>
Overlay::Tint surveyTint(const Scene& scene) {
    return [survey = scene.survey](Cell cell, const Span& span) -> std::optional<QRgb> {
        if (!survey) return std::nullopt;
        const NodeId node = survey->graph().nodeAt({cell.x, cell.y, span.top});
        return node == noNode ? blockedColor : ColorOf(*survey, node);
    };
}

bool surveyChanged(const Scene& before, const Scene& after) {
    return before.survey != after.survey;
}

QString titleFor(const QString& pattern, const Scene& scene) {
    return pattern.arg(QString::fromStdString(scene.level->agents[scene.agent].name));
}

QRgb regionColor(const Survey& survey, NodeId node) {
    const RegionId region = survey.regions()->of(node);
    if (survey.roleOf(region) == Survey::Role::Home && !survey.isCutOff(region)) return homeColor;
    // By place and not by id, so that an edit elsewhere does not change it.
    return regionColors[(survey.regions()->all()[region].firstNode * 2654435761U >> 16) % regionColors.size()];
}

QRgb roleColor(const Survey& survey, NodeId node) {
    const RegionId region = survey.regions()->of(node);
    if (survey.roleOf(region) == Survey::Role::Trap) return trapColor;
    return survey.isCutOff(region)                       ? islandColor
           : survey.roleOf(region) == Survey::Role::Home ? homeColor
                                                         : oneWayColor;
}

QRgb clearanceColor(const Survey& survey, NodeId node) {
    return rampColor(1 - std::sqrt(static_cast<double>(survey.clearanceAt(node)) / Survey::farthestClearance));
}

} // namespace

Overlay regionsOverlay() {
    const auto legend = [](const Scene& scene) {
        const auto paintOthers = [](QPainter& painter, const QRectF& box) {
            for (int i = 0; i < 3; ++i)
                painter.fillRect(box.adjusted(box.width() * i / 3, 0, 0, 0), regionColors[i]);
        };
        return Legend{titleFor(QObject::tr("Two-way regions of %1"), scene),
                      {},
                      {swatchEntry(QObject::tr("Home"), homeColor),
                       {QObject::tr("Other regions"), paintOthers},
                       swatchEntry(QObject::tr("Cannot stand"), blockedColor)}};
    };
    return {"regions", QObject::tr("Regions"), "regions", "4", false, surveyTint<regionColor>, legend, surveyChanged};
}

Overlay trapsOverlay() {
    const auto legend = [](const Scene& scene) {
        return Legend{titleFor(QObject::tr("Traps for %1"), scene),
                      {},
                      {swatchEntry(QObject::tr("There and back"), homeColor),
                       swatchEntry(QObject::tr("Trap: no way back"), trapColor),
                       swatchEntry(QObject::tr("No way in"), oneWayColor),
                       swatchEntry(QObject::tr("Island"), islandColor),
                       swatchEntry(QObject::tr("Cannot stand"), blockedColor)}};
    };
    return {"traps", QObject::tr("Traps"), "traps", "5", false, surveyTint<roleColor>, legend, surveyChanged};
}

Overlay clearanceOverlay() {
    const auto legend = [](const Scene& scene) {
        return Legend{
            titleFor(QObject::tr("Widest radius, as %1"), scene),
            {QString("%1+").arg(Survey::farthestClearance), QString::number(Survey::farthestClearance / 4), "0"},
            {swatchEntry(QObject::tr("Cannot stand"), blockedColor)}};
    };
    return {"clearance", QObject::tr("Clearance"),   "clearance", "6",
            false,       surveyTint<clearanceColor>, legend,      surveyChanged};
}

} // namespace cairn
