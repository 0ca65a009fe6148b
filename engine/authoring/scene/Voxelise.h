#pragma once

#include "engine/authoring/level/ColumnMap.h"
#include "engine/runtime/grid/Grid.h"

namespace cairn {

/// In the grid's units, as `Grid::centre` gives them, with `z` in steps.
struct SceneCorner {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// It looks up if its corners go anticlockwise on the map.
struct SceneTriangle {
    std::array<SceneCorner, 3> corners;
    std::uint32_t material = 0;
};

/// Heights are in steps above a floor.
struct VoxelRules {
    /// The layers of each material's surfaces. The triangles of one that has no entry are left out.
    std::vector<std::optional<LayerMask>> materials;
    double steepest = 45; ///< degrees
    double kerb = 1;      ///< what is thinner than a cell and no higher than this is in nobody's way
    double chest = 3;     ///< such a thing is a barrier if it begins below this, and otherwise a ceiling
    char steep = 's';     ///< the key of the layer for surfaces that cannot be stood on
    char wall = 'x';      ///< likewise, for barriers
    char rail = 'r';      ///< and for those that end below the chest
};

/// Stacks and barriers from triangles. A cell takes what lies above its centre, and a barrier stands for whatever else
/// comes between two centres. Throws `std::length_error`, which says what to change, if that is too much for a level.
ColumnMap voxelise(const Grid& grid, std::span<const SceneTriangle> triangles, const VoxelRules& rules,
                   const Progress& progress = {});

} // namespace cairn
