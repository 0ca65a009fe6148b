#include "engine/authoring/level/CellSet.h"

namespace cairn {
namespace {

constexpr CellRect largestMap{0, 0, maxGridSide, maxGridSide};

} // namespace

CellSet::CellSet(CellRect rect) {
    const ChunkLayout layout{maxGridSide, maxGridSide};
    layout.forEachChunkIn(rect, [&](int chunk) {
        const CellRect square = layout.squareOf(chunk);
        Bits& bits = chunks_[{square.left, square.top}];
        if (square.clipped(rect) == square)
            bits.set();
        else
            square.clipped(rect).forEach([&](Cell cell) { bits.set(indexInChunk(cell)); });
    });
}

bool CellSet::insert(Cell cell) {
    if (!largestMap.contains(cell)) return false;
    auto bit = chunks_[originOf(cell)][indexInChunk(cell)];
    const bool added = !bit;
    bit = true;
    return added;
}

bool CellSet::contains(Cell cell) const {
    const auto found = chunks_.find(originOf(cell));
    return found != chunks_.end() && found->second[indexInChunk(cell)];
}

void CellSet::unite(const CellSet& other) {
    for (const auto& [origin, bits] : other.chunks_)
        chunks_[origin] |= bits;
}

void CellSet::subtract(const CellSet& other) {
    for (const auto& [origin, bits] : other.chunks_) {
        const auto found = chunks_.find(origin);
        if (found == chunks_.end()) continue;
        found->second &= ~bits;
        if (found->second.none()) chunks_.erase(found);
    }
}

CellSet CellSet::within(const CellSet& other) const {
    CellSet both;
    for (const auto& [origin, bits] : chunks_)
        if (const auto found = other.chunks_.find(origin); found != other.chunks_.end() && (bits & found->second).any())
            both.chunks_.emplace(origin, bits & found->second);
    return both;
}

CellSet CellSet::without(const CellSet& other) const {
    CellSet rest = *this;
    rest.subtract(within(other));
    return rest;
}

std::size_t CellSet::size() const {
    std::size_t count = 0;
    for (const auto& entry : chunks_)
        count += entry.second.count();
    return count;
}

CellRect CellSet::bounds() const {
    CellRect box;
    for (const auto& [origin, bits] : chunks_) {
        const CellRect square{origin.x, origin.y, origin.x + chunkSide, origin.y + chunkSide};
        if (bits.all()) box = box.united(square);
        if (box.united(square) == box) continue;
        square.forEach([&, &held = bits](Cell cell) {
            if (held[indexInChunk(cell)]) box = box.united(CellRect::of(cell));
        });
    }
    return box;
}

std::vector<CellSet> patchesOf(const CellSet& cells, std::size_t most) {
    std::vector<CellSet> patches;
    CellSet seen;
    cells.forEach([&](Cell first) {
        if (!seen.insert(first)) return;
        if (patches.size() <= most) patches.emplace_back();
        CellSet& patch = patches.back();
        for (std::vector<Cell> open{first}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            patch.insert(cell);
            CellRect::of(cell).grown(1).forEach([&](Cell next) {
                if (cells.contains(next) && seen.insert(next)) open.push_back(next);
            });
        }
    });
    return patches;
}

} // namespace cairn
