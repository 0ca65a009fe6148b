#pragma once

#include "editor/headless/render/Overlay.h"
#include "engine/authoring/level/TerrainTable.h"

namespace cairn {

/// What is seen of one surface, before lines and shadows.
struct SurfaceLook {
    enum Kind : std::uint8_t { Outside, Void, Ground, Blocked, Cut };

    QRgb color = 0;
    std::int16_t top = 0;
    Kind kind = Outside;
    bool hidesFloor = false; ///< another surface lies under this one

    bool isSolid() const { return kind >= Ground; }
};

/// Colours the surfaces of a scene by terrain, height and overlay. The scene must outlive it.
class SurfaceLooks {
public:
    explicit SurfaceLooks(const Scene& scene);

    /// What the top view shows of a cell, on the map or off it.
    SurfaceLook fromAbove(Cell cell) const;
    SurfaceLook of(Cell cell, ColumnView column, int floor) const;

private:
    QRgb terrainColor(LayerMask layers) const;

    const Scene& scene_;
    TerrainTable terrain_;
    LayerMask shown_;
    std::vector<QRgb> colorByRank_;
    Overlay::Tint tint_;
    std::pair<int, int> shadedRange_;
};

} // namespace cairn
