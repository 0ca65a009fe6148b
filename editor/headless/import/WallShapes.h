#pragma once

#include "editor/headless/import/Source.h"
#include "engine/authoring/scene/Footprints.h"

#include <QPolygonF>

namespace cairn {

inline constexpr std::size_t maxWallShapes = 1'000'000;  ///< on the map; those inside tiles count once a tile
inline constexpr std::size_t maxWallPoints = 10'000'000; ///< of all shapes together

/// A polygon or a polyline.
struct WallShape {
    QPolygonF points;
    bool closed = true;

    static WallShape ellipse(const QRectF& box);
};

/// The shape is in the grid's units. Only the cells `within` are looked at, and they may lie off the map.
WallFootprint footprintOf(const WallShape& shape, const Grid& grid, CellRect within);

/// Only the cells of the map that it covers.
std::vector<WallFootprint::Run> cellsCoveredBy(const WallShape& shape, const Grid& grid);

/// Lays footprints onto a source, each as one of its values.
class WallPlane {
public:
    explicit WallPlane(Source& source) : source_(&source) {}

    /// `shift` must move each cell to one with the same neighbours, as an even one does on any grid.
    void add(const WallFootprint& footprint, std::uint32_t value, Cell shift = {});

private:
    Source* source_;
    std::optional<std::size_t> plane_;
};

} // namespace cairn
