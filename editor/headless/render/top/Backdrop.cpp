#include "editor/headless/render/top/Backdrop.h"

#include "editor/headless/render/Colors.h"

namespace cairn {

void blendBackdrop(const BackdropPicture& backdrop, const TopProjection& view, QImage& image, const QRect& part) {
    const auto& [first, last] = backdrop.box;
    if (last.x <= first.x || last.y <= first.y) return;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const double down = (view.toGround({0, y + 0.5}).y - first.y) / (last.y - first.y) * backdrop.image.height();
        if (down < 0 || down >= backdrop.image.height()) continue;
        const auto* art = reinterpret_cast<const QRgb*>(backdrop.image.constScanLine(static_cast<int>(down)));
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = part.left(); x <= part.right(); ++x) {
            const double across =
                (view.toGround({x + 0.5, 0}).x - first.x) / (last.x - first.x) * backdrop.image.width();
            if (across < 0 || across >= backdrop.image.width()) continue;
            const QRgb color = art[static_cast<int>(across)];
            row[x] = mixed(row[x], color, backdrop.strength * qAlpha(color) / 255);
        }
    }
}

} // namespace cairn
