#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/level/Level.h"

#include <limits>

namespace cairn {

/// The rows and columns between two opposite corners, both included.
CellRect rectBetween(Cell corner, Cell opposite);

/// The ellipse that fits a box of rows and columns.
class CellEllipse {
public:
    CellEllipse(const Grid& grid, CellRect box);
    bool contains(Cell cell) const;

private:
    Grid grid_;
    Point middle_, radii_;
};

/// The cells of the map in that ellipse.
CellSet ellipseCells(const Grid& grid, CellRect box, const Progress& progress = {});

/// What neighbouring surfaces must share to belong to one patch.
enum class Likeness : std::uint8_t { Terrain, Height, Both };

struct PatchRule {
    FloorChoice floors = {};
    Likeness likeness = Likeness::Terrain;
    const CellSet* within = nullptr;                             ///< the patch does not leave it
    std::size_t limit = std::numeric_limits<std::size_t>::max(); ///< a larger patch comes back empty
};

/// The cells like `start` that are joined to it across sides with no barrier. Hidden layers do not count, and the void
/// is like itself.
CellSet patchAround(const Level& level, Cell start, const PatchRule& rule, const Progress& progress = {});

} // namespace cairn
