#pragma once

#include "engine/authoring/level/Identity.h"

#include <QRgb>

namespace cairn {

struct Overlay;
class SightMap;
class Survey;
struct BackdropPicture;

/// How a level is shown.
struct ViewOptions {
    std::optional<int> slice;         ///< all above this height is cut away
    const Overlay* overlay = nullptr; ///< what tints the surfaces, if anything
    bool edges = false;
    bool grid = true;
    bool routes = true;
    LayerMask closed = 0; ///< layers that are shut like doors, for the probe, ranges and crowds
    std::shared_ptr<const ObjectKeys> hiddenObjects = {}; ///< neither drawn nor picked; null for none
    bool operator==(const ViewOptions&) const = default;
};

template <std::derived_from<Object> Item>
bool isHiddenIn(const ViewOptions& options, const Item& item) {
    return options.hiddenObjects && options.hiddenObjects->contains(keyOf(item));
}

/// A snapshot of all that a picture of the ground depends on, so that any thread can draw it.
struct Scene {
    LevelPtr level;
    NavGraphPtr graph; ///< of the chosen agent; null until the first bake, and may trail the level
    std::size_t agent = 0;
    ViewOptions options;
    QRgb background = 0xFF23262D;
    std::shared_ptr<const Survey> survey = {}; ///< the chosen agent's regions and traps; null until there is one

    std::shared_ptr<const BackdropPicture> backdrop = {};
    std::shared_ptr<const SightMap> sight = {}; ///< for the sight overlay; it may trail the level

    bool needsGraph() const;
    /// How many cells past its neighbours the marks of a cell's moves may lie.
    int reachOfEdges() const;
    /// The heights that are shaded darkest and lightest. Rounded outwards, so that few edits change them.
    std::pair<int, int> shadedRange() const;
};

/// The cells that may look different in `after`. Nothing means that all may.
std::optional<std::vector<CellRect>> changedCells(const Scene& before, const Scene& after);

} // namespace cairn
