#pragma once

#include "engine/runtime/grid/Chunks.h"

#include <bitset>
#include <map>
#include <span>
#include <vector>

namespace cairn {

/// Any set of cells within the largest map: a brush stroke, a fill, a selection. It costs what it holds.
class CellSet {
public:
    using Bits = std::bitset<chunkCells>;

    CellSet() = default;
    explicit CellSet(CellRect rect);

    /// False if it was there already, or lies outside every map.
    bool insert(Cell cell);
    bool contains(Cell cell) const;
    void unite(const CellSet& other);
    void subtract(const CellSet& other);
    /// These two cost what this set holds, however large the other.
    CellSet within(const CellSet& other) const;
    CellSet without(const CellSet& other) const;

    bool empty() const { return chunks_.empty(); }
    std::size_t size() const;
    CellRect bounds() const;
    /// By each chunk's top left cell. None is empty.
    const std::map<Cell, Bits>& chunks() const { return chunks_; }

    template <class Visit>
    void forEach(Visit&& visit) const {
        for (const auto& [origin, bits] : chunks_)
            for (int index = 0; index < chunkCells; ++index)
                if (bits[index]) visit(Cell{origin.x + index % chunkSide, origin.y + index / chunkSide});
    }
    bool operator==(const CellSet&) const = default;

private:
    static Cell originOf(Cell cell) { return {cell.x & -chunkSide, cell.y & -chunkSide}; }

    std::map<Cell, Bits> chunks_;
};

/// Splits cells into groups that touch, at a side or a corner. Those after the first `most` make one together.
std::vector<CellSet> patchesOf(const CellSet& cells, std::size_t most);

} // namespace cairn
