#include "editor/headless/render/looks/BarrierLooks.h"

#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

namespace cairn {

BarrierLooks::BarrierLooks(const Level& level, LayerMask closed) {
    for (const Layer& layer : level.layers) {
        BarrierLook& look = byBit_[layerBit(layer.key)];
        look.form = layer.solid() ? BarrierLook::Wall : layer.blocked ? BarrierLook::Fence : BarrierLook::Door;
        look.color = layerColor(layer).rgb();
        if ((closed & layerMask(layer.key)) != 0) look = {BarrierLook::Wall, closedColor(look.color)};
        look.casing = qGray(look.color) < 56 ? paperColor : inkColor;
        look.thin = mixed(look.color, look.casing, look.casing == inkColor ? 0.4 : 0.1);
        if (look.form == BarrierLook::Wall) walls_ |= layerMask(layer.key);
        shown_ |= layerMask(layer.key);
    }
    shown_ &= ~hiddenLayers(level);
}

} // namespace cairn
