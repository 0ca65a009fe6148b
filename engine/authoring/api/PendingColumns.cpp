#include "engine/authoring/api/PendingColumns.h"

namespace cairn {

ColumnView PendingColumns::at(const ColumnMap& map, Cell cell) const {
    const auto found = columns_.find(keyOf(cell));
    return found == columns_.end() ? map.at(cell) : ColumnView(found->second);
}

void PendingColumns::set(ColumnMap& map, Cell cell, Column column) {
    // At worst a move repacks the whole map, so it waits for a fixed share of the map's cells.
    constexpr std::size_t columnsForEachChunk = 64;
    if (columns_.size() >= columnsForEachChunk * map.chunks().size()) moveInto(map);
    columns_.insert_or_assign(keyOf(cell), std::move(column));
}

void PendingColumns::copyInto(ColumnMap& map) const {
    CellSet cells;
    for (const auto& entry : columns_)
        cells.insert({entry.first % maxGridSide, entry.first / maxGridSide});
    map.edit(cells, [&](Cell cell, Column& column) { column = columns_.at(keyOf(cell)); });
}

void PendingColumns::moveInto(ColumnMap& map) {
    copyInto(map);
    columns_ = decltype(columns_)(); // `clear` would keep the buckets
}

} // namespace cairn
