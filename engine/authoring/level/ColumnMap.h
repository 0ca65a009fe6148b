#pragma once

#include "engine/authoring/level/CellSet.h"
#include "engine/authoring/level/Column.h"
#include "engine/runtime/support/Progress.h"

#include <array>
#include <memory>

namespace cairn {

/// The columns of one chunk, packed. Immutable once shared.
struct ColumnChunk {
    std::array<std::uint16_t, chunkCells + 1> start{};
    std::vector<Span> spans;
    LayerMask layersUsed = 0; ///< by surfaces and by barriers
    bool hasBarriers = false;
    std::int16_t lowestTop = maxHeight;
    std::int16_t highestTop = -maxHeight;

    ColumnView at(int index) const { return {spans.data() + start[index], spans.data() + start[index + 1]}; }
    /// Call it for each cell of the chunk in turn.
    void append(int index, ColumnView column);
    std::size_t bytes() const { return sizeof(ColumnChunk) + spans.capacity() * sizeof(Span); }
    bool operator==(const ColumnChunk&) const = default;
};

/// Every column of a level. A copy shares all chunks, and an edit replaces only those that it changes.
class ColumnMap {
public:
    using ChunkPtr = std::shared_ptr<const ColumnChunk>;
    /// Changes the column of a cell, and must leave it well formed.
    using Edit = std::function<void(Cell, Column&)>;

    ColumnMap() = default;
    ColumnMap(int width, int height, const Column& fill = {});
    ColumnMap(ChunkLayout layout, std::vector<ChunkPtr> chunks);

    const ChunkLayout& layout() const { return layout_; }
    const std::vector<ChunkPtr>& chunks() const { return chunks_; }
    /// Empty outside the map. Valid until the chunk is edited.
    ColumnView at(Cell cell) const {
        return layout_.bounds().contains(cell) ? chunks_[layout_.chunkOf(cell)]->at(indexInChunk(cell)) : ColumnView();
    }
    /// The lowest and the highest surface; 0 and 0 if there is none.
    std::pair<int, int> heightRange() const {
        return lowest_ <= highest_ ? std::pair(lowest_, highest_) : std::pair(0, 0);
    }

    bool hasBarriers() const { return std::ranges::any_of(chunks_, &ColumnChunk::hasBarriers); }
    std::size_t barrierCount() const;
    LayerMask layersUsed() const;

    // Cells outside the map are passed over.
    void set(Cell cell, const Column& column);
    void edit(const CellSet& cells, const Edit& change, const Progress& progress = {});

    /// For each chunk that differs from `other`, which has the same size, the box of the cells that differ.
    std::vector<CellRect> differences(const ColumnMap& other) const;
    CellSet cellsUnlike(const ColumnMap& other) const;
    bool operator==(const ColumnMap& other) const;

private:
    void measureHeights();

    ChunkLayout layout_;
    std::vector<ChunkPtr> chunks_;
    int lowest_ = maxHeight;
    int highest_ = -maxHeight;
};

/// Makes a map from its columns, given row by row.
class ColumnMapBuilder {
public:
    ColumnMapBuilder(int width, int height);

    /// The columns must not run past the end of a row.
    void append(ColumnView column, int count = 1);
    /// Call it once every row is complete.
    ColumnMap finish() { return {layout_, std::move(chunks_)}; }

private:
    void endRow();

    ChunkLayout layout_;
    std::vector<ColumnChunk> band_; ///< the row of chunks being filled
    std::vector<ColumnMap::ChunkPtr> chunks_;
    Cell next_;
};

} // namespace cairn
