#pragma once

#include "editor/headless/render/Legend.h"
#include "editor/headless/render/Scene.h"

namespace cairn {

/// A way of tinting surfaces. To add one, write its file, give it a row in `overlays()`, and add it in its feature's
/// entry file.
struct Overlay {
    /// The colour of one surface, or nothing to leave its terrain showing. Called on worker threads.
    using Tint = std::function<std::optional<QRgb>(Cell, const Span&)>;

    const char* id; ///< stable: it names the action and the command line's choice
    QString name;
    const char* icon;
    const char* shortcut;
    bool needsGraph; ///< if so, `tint` is asked for only once the scene has one
    Tint (*tint)(const Scene&);
    Legend (*legend)(const Scene&);
    /// Whether something besides the level's and the graph's chunks has changed the tint. May be null.
    bool (*repaints)(const Scene& before, const Scene& after) = nullptr;
};

const std::vector<Overlay>& overlays();
/// Null if there is none.
const Overlay* overlayWithId(std::string_view id);
/// The legends of all that the scene shows, at `scale` pixels to a cell.
std::vector<Legend> legendsOf(const Scene& scene, double scale);

Overlay rawPenaltyOverlay();
Overlay blurredPenaltyOverlay();
Overlay regionsOverlay();
Overlay trapsOverlay();
Overlay clearanceOverlay();
Overlay sightOverlay();

} // namespace cairn
