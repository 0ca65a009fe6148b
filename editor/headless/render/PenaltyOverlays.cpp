#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Overlay.h"
#include "engine/authoring/level/TerrainTable.h"

#include <QObject>

namespace cairn {
namespace {

/// One scale for raw and blurred penalties, so that the two can be compared. It follows the square root, so that one
/// costly layer does not wash out the rest.
class PenaltyScale {
public:
    explicit PenaltyScale(const Scene& scene) : terrain_(*scene.level, scene.level->agents[scene.agent]) {
        for (const Layer& layer : scene.level->layers) {
            const Penalty penalty = terrain_.of(layerMask(layer.key)).penalty;
            lowest_ = std::min(lowest_, penalty);
            highest_ = std::max(highest_, penalty);
        }
        highest_ = std::max(highest_ + toPenalty(scene.level->blur.edgePenalty), lowest_ + 10 * penaltyScale);
    }

    const TerrainTable& terrain() const { return terrain_; }
    QRgb colorOf(Penalty penalty) const {
        return rampColor(std::sqrt(std::max(0, penalty - lowest_) / static_cast<double>(highest_ - lowest_)));
    }
    Legend legend(const QString& title, const QString& blocked) const {
        Legend legend{title, {}, {swatchEntry(blocked, blockedColor)}};
        for (const double share : {0.0, 0.25, 1.0})
            legend.rampLabels << QString::number(penaltyValue(lowest_) + share * penaltyValue(highest_ - lowest_), 'g',
                                                 6);
        return legend;
    }

private:
    TerrainTable terrain_;
    Penalty lowest_ = 0;
    Penalty highest_ = 0;
};

QString chosenAgent(const Scene& scene) {
    return QString::fromStdString(scene.level->agents[scene.agent].name);
}

Overlay::Tint rawTint(const Scene& scene) {
    return [scale = PenaltyScale(scene)](Cell /*cell*/, const Span& span) {
        const Terrain terrain = scale.terrain().of(span.layers);
        return terrain.blocked ? blockedColor : scale.colorOf(terrain.penalty);
    };
}

Overlay::Tint blurredTint(const Scene& scene) {
    return [scale = PenaltyScale(scene), graph = scene.graph](Cell cell, const Span& span) {
        const NodeId node = graph->nodeAt({cell.x, cell.y, span.top});
        return node == noNode ? blockedColor : scale.colorOf(graph->surface(node).penalty);
    };
}

} // namespace

Overlay rawPenaltyOverlay() {
    return {"penalty", QObject::tr("Raw Penalty"), "penalty", "1", false, rawTint, [](const Scene& scene) {
                return PenaltyScale(scene).legend(QObject::tr("Raw penalty for %1").arg(chosenAgent(scene)),
                                                  QObject::tr("Blocked"));
            }};
}

Overlay blurredPenaltyOverlay() {
    return {"blur", QObject::tr("Blurred Penalty"), "blur", "2", true, blurredTint, [](const Scene& scene) {
                return PenaltyScale(scene).legend(QObject::tr("Blurred penalty for %1").arg(chosenAgent(scene)),
                                                  QObject::tr("Cannot stand"));
            }};
}

} // namespace cairn
