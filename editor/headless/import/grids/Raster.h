#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

/// The longest side of a picture or table that is sampled onto a smaller grid.
inline constexpr int maxSampledSide = 8193;
inline constexpr int maxImportedSide = 4096;

/// The grid for a picture or table of this size. Throws `FileError` if either is too large.
Grid gridForRaster(const SourceRequest& request, QSize raster);

/// Calls `visit(Cell)` for each cell of the grid, row by row, with the pixel or field that lies under its centre.
template <class Visit>
void sampleRaster(const Grid& grid, QSize raster, const Progress& progress, Visit visit) {
    const auto box = grid.boxOf(grid.bounds());
    const Point extent = box[1] - box[0];
    for (int y = 0; y < grid.height; ++y) {
        report(progress, y, grid.height);
        for (int x = 0; x < grid.width; ++x) {
            const Point at = grid.centre({x, y}) - box[0];
            visit(Cell{std::clamp(static_cast<int>(at.x * raster.width() / extent.x), 0, raster.width() - 1),
                       std::clamp(static_cast<int>(at.y * raster.height() / extent.y), 0, raster.height() - 1)});
        }
    }
}

/// Adds the next cell of a height map; with no height it is empty. Throws `FileError` beyond a level's limits.
void appendHeight(Source& source, const SourceRequest& request, std::optional<double> height);
/// "from 0 to 12", of the cells that are not empty.
std::string heightRangeText(const Source& source);

/// Adds a value and the layer that it stands for, which has no name for plain ground. Gives its number in a plane.
std::uint32_t addTerrainValue(Source& source, SourceValue value, const Layer& layer, bool wantsPicture);
/// Moves the blocked layers to the end.
void settleBlockedLayers(Source& source);

} // namespace cairn
