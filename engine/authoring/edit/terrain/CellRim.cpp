#include "engine/authoring/edit/terrain/CellRim.h"

namespace cairn {
namespace {

using Bits = CellSet::Bits;

Bits bitsOf(CellRect cells) {
    Bits bits;
    cells.forEach([&](Cell cell) { bits.set(indexInChunk(cell)); });
    return bits;
}

Bits bitsAt(const std::map<Cell, Bits>& chunks, Cell origin) {
    const auto found = chunks.find(origin);
    return found == chunks.end() ? Bits() : found->second;
}

} // namespace

CellRim::CellRim(const CellSet& cells) {
    constexpr int last = chunkSide - 1, lastRow = chunkCells - chunkSide;
    const Bits leftmost = bitsOf({0, 0, 1, chunkSide}), rightmost = leftmost << last;
    std::map<Cell, Bits> flanked; // cells with both neighbours in their row
    for (const auto& [origin, bits] : cells.chunks()) {
        const Bits left = bitsAt(cells.chunks(), {origin.x - chunkSide, origin.y}) >> last;
        const Bits right = bitsAt(cells.chunks(), {origin.x + chunkSide, origin.y}) << last;
        flanked.emplace_hint(flanked.end(), origin,
                             bits & ((bits << 1 & ~leftmost) | (left & leftmost)) &
                                 ((bits >> 1 & ~rightmost) | (right & rightmost)));
    }
    for (const auto& [origin, bits] : flanked) {
        const Bits above = bitsAt(flanked, {origin.x, origin.y - chunkSide}) >> lastRow;
        const Bits below = bitsAt(flanked, {origin.x, origin.y + chunkSide}) << lastRow;
        const Bits inner = bits & (bits << chunkSide | above) & (bits >> chunkSide | below);
        if (const Bits rim = cells.chunks().at(origin) & ~inner; rim.any())
            chunks_.push_back({{origin.x, origin.y, origin.x + chunkSide, origin.y + chunkSide}, rim});
    }
}

std::size_t CellRim::countIn(CellRect window) const {
    std::size_t count = 0;
    for (const Chunk& chunk : chunks_)
        if (!chunk.square.clipped(window).empty()) count += chunk.bits.count();
    return count;
}

std::vector<Cell> CellRim::sample(CellRect window, int side) const {
    const Bits block = bitsOf({0, 0, side, side});
    std::vector<Cell> middles;
    for (const auto& [square, bits] : chunks_) {
        if (square.clipped(window).empty()) continue;
        for (int y = square.top; y < square.bottom; y += side)
            for (int x = square.left; x < square.right; x += side)
                if (const int index = indexInChunk({x, y}); side == 1 ? bits[index] : (bits >> index & block).any())
                    middles.push_back({x + side / 2, y + side / 2});
    }
    return middles;
}

} // namespace cairn
