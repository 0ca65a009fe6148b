#include "editor/headless/render/Colors.h"

namespace cairn {

QColor layerColor(const Layer& layer) {
    if (const QColor own(QString::fromStdString(layer.color)); own.isValid()) return own;
    constexpr int goldenAngle = 137;
    const int hue = (layerBit(layer.key) * goldenAngle + 4) % 360;
    return layer.blocked ? QColor::fromHsv(hue, 60, 105) : QColor::fromHsv(hue, 95, 200);
}

QColor unusedColor(std::span<const Layer> layers) {
    int best = 0, widest = -1;
    for (int hue = 0; hue < 360; ++hue) {
        int gap = 180;
        for (const Layer& layer : layers)
            gap = std::min(gap, 180 - std::abs(std::abs(layerColor(layer).hue() - hue) - 180));
        if (gap <= widest) continue;
        best = hue;
        widest = gap;
    }
    return QColor::fromHsv(best, 110, 200);
}

QRgb rampColor(double position) {
    constexpr std::array<QRgb, 5> stops{0xFFFDF6D8, 0xFFF8CB72, 0xFFEC8A4E, 0xFFBE4560, 0xFF672A74};
    const double scaled = std::clamp(position, 0.0, 1.0) * (stops.size() - 1);
    const auto index = std::min(static_cast<std::size_t>(scaled), stops.size() - 2);
    return mixed(stops[index], stops[index + 1], scaled - static_cast<double>(index));
}

QColor statusColor(RouteStatus status) {
    constexpr std::array<QRgb, 3> colors{0x6A3DF5, 0xFFB000, 0xE3234F};
    return colors[static_cast<std::size_t>(status)];
}

QColor moveColor(MoveKind kind) {
    constexpr std::array<QRgb, moveKindNames.size()> colors{0x2B3240, 0x0A5FD0, 0x00A040, 0x7A24C2,
                                                            0x00A9A5, 0x6E6A00, 0xD6189B};
    return colors[static_cast<std::size_t>(kind)];
}

} // namespace cairn
