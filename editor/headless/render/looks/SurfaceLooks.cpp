#include "editor/headless/render/looks/SurfaceLooks.h"

#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

namespace cairn {

SurfaceLooks::SurfaceLooks(const Scene& scene)
    : scene_(scene), terrain_(*scene.level, scene.level->agents[scene.agent]), shown_(~hiddenLayers(*scene.level)),
      shadedRange_(scene.shadedRange()) {
    for (const Layer& layer : scene.level->layers)
        colorByRank_.push_back(layerColor(layer).rgb());
    const Overlay* overlay = scene.options.overlay;
    if (overlay && (scene.graph || !overlay->needsGraph)) tint_ = overlay->tint(scene);
}

QRgb SurfaceLooks::terrainColor(LayerMask layers) const {
    const int rank = terrain_.of(layers & shown_).rank;
    return rank < 0 ? plainGroundColor : colorByRank_[rank];
}

SurfaceLook SurfaceLooks::fromAbove(Cell cell) const {
    if (!scene_.level->grid.contains(cell)) return {scene_.background};
    const ColumnView column = scene_.level->columns.at(cell);
    const int floor = visibleFloor(column, scene_.options.slice);
    if (floor < 0) return {mixed(scene_.background, 0xFF808590, 0.16), 0, SurfaceLook::Void};
    return of(cell, column, floor);
}

SurfaceLook SurfaceLooks::of(Cell cell, ColumnView column, int floor) const {
    const Span& span = column[floor];
    SurfaceLook look{terrainColor(span.layers), span.top,
                     terrain_.of(span.layers & shown_).blocked ? SurfaceLook::Blocked : SurfaceLook::Ground, floor > 0};
    if (isCut(span, scene_.options.slice)) {
        // Far higher than anything in sight, so that it is outlined like a cliff.
        return {mixed(look.color, 0xFF4A4C54, 0.8), clampedHeight(*scene_.options.slice + 100), SurfaceLook::Cut,
                floor > 0};
    }
    if ((span.layers & scene_.options.closed) != 0) {
        look.kind = SurfaceLook::Blocked;
        look.color = closedColor(look.color);
        return look;
    }
    if (const auto tint = tint_ ? tint_(cell, span) : std::nullopt) {
        look.color = *tint; // unshaded, so that it matches the legend
        return look;
    }
    const auto [lowest, highest] = shadedRange_;
    const double light = 0.62 * (span.top - lowest) / (highest - lowest) - 0.17;
    look.color = light < 0 ? mixed(look.color, 0xFF101828, -light) : mixed(look.color, 0xFFFFFBEA, light);
    return look;
}

} // namespace cairn
