#pragma once

#include "engine/authoring/level/Column.h"

namespace cairn {

// Each edit keeps the column well formed, and does as much of what is asked as fits.

/// Which surface of each column a brush works on.
struct FloorChoice {
    std::optional<int> slice = {}; ///< all above this height is cut away
    std::optional<int> nearZ = {}; ///< if set, the uncut surface nearest this height; else the one seen from above

    /// -1 if the column is empty or shows only the inside of a span.
    int floorIn(ColumnView column) const;
};

/// Moves a surface, but never into the span above. A deck keeps its thickness; the lowest span grows or shrinks.
void setSurfaceHeight(Column& column, int floor, int height);

/// Fills `bottom`..`top` with a deck whose surface carries `layers`. Spans that it touches become one with it; if one
/// of them is higher, that keeps its surface. The barriers of the highest of them stand on the result.
void layDeck(Column& column, int bottom, int top, LayerMask layers);

/// Makes `bottom`..`top` air. A floor that this lays bare carries `layers`, and the barriers of a surface that
/// is dug away.
void carveGap(Column& column, int bottom, int top, LayerMask layers);

/// Whether the spans rise in order with air between them, within the limits.
bool isWellFormed(ColumnView column);

} // namespace cairn
