#pragma once

#include "engine/authoring/edit/Resize.h"

namespace cairn {

/// Gives layers the keys that those of the same id have in `known`, in the cells too. Others join `known` with a free
/// key. Returns the names of those for which none is left; they are taken out of the level.
std::vector<std::string> adoptLayerKeys(Level& level, std::vector<Layer>& known);

/// How `earlier` was resized to give `later`, where no record says. Nothing unless one way fits the cells
/// far better than every other, or fits them and most of the markers. Both use the same keys.
std::optional<Margins> marginsBetween(const Level& earlier, const Level& later);

/// The same by their record, unless that does not account for their sizes: a text editor or an earlier release has then
/// resized one.
std::optional<Margins> marginsSince(const Level& earlier, const Level& later);

/// `at` is where the cell (0, 0) of the earlier grid lies in the later.
inline Margins marginsFor(const Grid& earlier, const Grid& later, Cell at) {
    return {at.x, at.y, later.width - earlier.width - at.x, later.height - earlier.height - at.y};
}

inline bool sameSize(const Level& a, const Level& b) {
    return a.grid.bounds() == b.grid.bounds();
}

/// For each span of `earlier`, the floor of `later` that it became, or -1.
std::vector<int> matchFloors(ColumnView earlier, ColumnView later);

} // namespace cairn
