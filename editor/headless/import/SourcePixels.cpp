#include "editor/headless/import/SourcePixels.h"

namespace cairn {

std::optional<PixelMap> pixelsOf(const Source& source) {
    if (!source.toPixels) return std::nullopt;
    const QTransform& map = *source.toPixels;
    PixelMap pixels{{map.dx(), map.dy()}, {map.m11(), map.m12()}, {map.m21(), map.m22()}, source.hexSlope};
    pixels.diamondInset = source.diamondInset;
    pixels.origin = pixels.toPixel(source.grid.centre({}));
    return pixels.isUsable() ? std::optional(pixels) : std::nullopt;
}

std::vector<Marker> placedMarkers(const Source& source) {
    std::vector<Marker> markers = source.markers;
    if (!pixelsOf(source) || source.markerPixels.size() != markers.size()) return markers;
    const QTransform toGrid = source.toPixels->inverted();
    // Rounded, so that a marker which stays put keeps its numbers when an infinite map grows.
    const auto rounded = [](double value) { return std::round(value * 1e9) / 1e9 + 0.0; };
    for (std::size_t index = 0; index < markers.size(); ++index) {
        const Cell cell = markers[index].place.cell();
        const QPointF exact = toGrid.map(source.markerPixels[index]);
        const Point centre = source.grid.centre(cell), by{rounded(exact.x() - centre.x), rounded(exact.y() - centre.y)};
        if (by != Point{} && distance(by, {}) <= farthestWorldOrigin) markers[index].imported = CellOffset{cell, by};
    }
    return markers;
}

} // namespace cairn
