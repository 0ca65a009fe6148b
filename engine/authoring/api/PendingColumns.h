#pragma once

#include "engine/authoring/level/ColumnMap.h"

#include <unordered_map>

namespace cairn {

/// Columns that wait to go into a `ColumnMap` together, since each of its edits repacks whole chunks.
class PendingColumns {
public:
    /// What the cell will hold. Valid until the next change.
    ColumnView at(const ColumnMap& map, Cell cell) const;
    /// The cell must be on the map. Moves all that waits into `map` once there is a lot.
    void set(ColumnMap& map, Cell cell, Column column);
    void copyInto(ColumnMap& map) const;
    void moveInto(ColumnMap& map);

private:
    static int keyOf(Cell cell) { return cell.y * maxGridSide + cell.x; }

    std::unordered_map<int, Column> columns_;
};

} // namespace cairn
