#include "editor/headless/import/grids/Raster.h"

#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

Grid gridForRaster(const SourceRequest& request, QSize raster) {
    const auto check = [&](const std::string& what, int width, int height, int limit) {
        if (std::min(width, height) >= 1 && std::max(width, height) <= limit) return;
        throw FileError(pathText(request.file), "",
                        what + " is " + std::to_string(width) + " by " + std::to_string(height) +
                            ", but each side must be from 1 to " + std::to_string(limit));
    };
    const auto [width, height] = request.options.size.value_or(std::pair(raster.width(), raster.height()));
    check("the grid", width, height, maxImportedSide);
    check("the source", raster.width(), raster.height(), maxSampledSide);
    return {request.options.shape.value_or(Shape::Square8), width, height};
}

void appendHeight(Source& source, const SourceRequest& request, std::optional<double> height) {
    if (source.planes.empty()) {
        source.planes.emplace_back();
        addTerrainValue(source, {"ground"}, {}, false);
    }
    const double rounded = std::round(height.value_or(0));
    if (!std::isfinite(rounded) || std::abs(rounded) > maxHeight) {
        const auto index = static_cast<int>(source.heights.size());
        throw FileError(pathText(request.file),
                        "cell " + cellText({index % source.grid.width, index / source.grid.width}),
                        "the height is further from 0 than the limit of " + std::to_string(maxHeight) +
                            "; choose a smaller height scale");
    }
    source.planes[0].push_back(height ? 1 : 0);
    source.heights.push_back(static_cast<std::int16_t>(rounded));
}

std::string heightRangeText(const Source& source) {
    int lowest = maxHeight, highest = -maxHeight;
    for (std::size_t i = 0; i < source.heights.size(); ++i) {
        if (source.planes[0][i] == 0) continue;
        lowest = std::min<int>(lowest, source.heights[i]);
        highest = std::max<int>(highest, source.heights[i]);
    }
    return lowest > highest ? "in no cell" : "from " + std::to_string(lowest) + " to " + std::to_string(highest);
}

std::uint32_t addTerrainValue(Source& source, SourceValue value, const Layer& layer, bool wantsPicture) {
    value.rule.layer = layer.name;
    if (!layer.name.empty() && !findNamed(source.layers, layer.name)) source.layers.push_back(layer);
    if (wantsPicture && !layer.color.empty()) {
        value.picture = QImage(16, 16, QImage::Format_RGB32);
        value.picture.fill(QColor(QString::fromStdString(layer.color)));
    }
    source.values.push_back(std::move(value));
    return static_cast<std::uint32_t>(source.values.size());
}

void settleBlockedLayers(Source& source) {
    std::ranges::stable_sort(source.layers, {}, &Layer::blocked);
}

} // namespace cairn
