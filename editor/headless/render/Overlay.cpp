#include "editor/headless/render/Overlay.h"

#include "editor/headless/render/EdgePainter.h"

namespace cairn {

const std::vector<Overlay>& overlays() {
    static const std::vector<Overlay> all{
        rawPenaltyOverlay(), blurredPenaltyOverlay(), regionsOverlay(),
        trapsOverlay(),      clearanceOverlay(),      sightOverlay(),
    };
    return all;
}

const Overlay* overlayWithId(std::string_view id) {
    const auto found = std::ranges::find_if(overlays(), [&](const Overlay& overlay) { return overlay.id == id; });
    return found == overlays().end() ? nullptr : &*found;
}

std::vector<Legend> legendsOf(const Scene& scene, double scale) {
    std::vector<Legend> legends;
    if (scene.options.overlay) legends.push_back(scene.options.overlay->legend(scene));
    if (scene.options.edges) legends.push_back(edgeLegend(scene, scale));
    return legends;
}

} // namespace cairn
