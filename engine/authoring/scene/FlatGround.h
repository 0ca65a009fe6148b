#pragma once

#include "engine/authoring/level/ColumnMap.h"
#include "engine/authoring/scene/Footprints.h"

#include <cairn/Scene.h>

#include <map>

namespace cairn {

/// The cells of a flat scene, from its shapes.
class FlatGround {
public:
    explicit FlatGround(const Grid& grid);

    /// All in the grid's units. Copies that lie alike on the grid are traced once.
    void add(PartKind kind, std::span<const Point> outline, std::span<const Point> copies, LayerMask layer);
    ColumnMap columns() const;

private:
    void stamp(const WallFootprint& footprint, Cell shift, bool isFloor, LayerMask layer);

    Grid grid_;
    std::vector<bool> hasGround_;
    std::vector<LayerMask> layers_;
    std::map<std::size_t, Barriers> barriers_; ///< by the index of the cell
};

} // namespace cairn
