#pragma once

#include "editor/headless/render/Scene.h"

namespace cairn {

/// What is seen of the barriers of one layer. It follows from the layer's settings, whatever its name.
struct BarrierLook {
    /// By how much each is in the way.
    enum Form : std::uint8_t { Door, Fence, Wall };

    Form form = Wall;
    QRgb color = 0;
    QRgb casing = 0; ///< stands out from `color`, so that one of the two shows on any ground
    QRgb thin = 0;   ///< between the two, for where there is no room for both
};

class BarrierLooks {
public:
    /// A closed layer looks like a red wall.
    explicit BarrierLooks(const Level& level, LayerMask closed = 0);

    const BarrierLook& of(int layerBit) const { return byBit_[layerBit]; }
    /// The layers that are not hidden.
    LayerMask shown() const { return shown_; }
    /// Of those, the ones that look like walls.
    LayerMask walls() const { return walls_ & shown_; }

private:
    std::array<BarrierLook, maxLayers> byBit_{};
    LayerMask shown_ = 0;
    LayerMask walls_ = 0;
};

} // namespace cairn
