#include "engine/authoring/level/ColumnMap.h"

#include "engine/runtime/support/HotLoops.h"

namespace cairn {

void ColumnChunk::append(int index, ColumnView column) {
    for (const Span& span : column) {
        spans.push_back(span);
        layersUsed |= span.layersUsed();
        hasBarriers = hasBarriers || !span.barriers.empty();
        lowestTop = std::min(lowestTop, span.top);
        highestTop = std::max(highestTop, span.top);
    }
    start[index + 1] = static_cast<std::uint16_t>(spans.size());
}

ColumnMap::ColumnMap(int width, int height, const Column& fill) : layout_{width, height} {
    std::map<std::pair<int, int>, ChunkPtr> bySize;
    for (int index = 0; index < layout_.count(); ++index) {
        const CellRect cells = layout_.cellsOf(index);
        ChunkPtr& shared = bySize[{cells.width(), cells.height()}];
        if (!shared) {
            ColumnChunk chunk;
            layout_.squareOf(index).forEach(
                [&](Cell cell) { chunk.append(indexInChunk(cell), cells.contains(cell) ? fill : ColumnView()); });
            shared = std::make_shared<const ColumnChunk>(chunk);
        }
        chunks_.push_back(shared);
    }
    measureHeights();
}

ColumnMap::ColumnMap(ChunkLayout layout, std::vector<ChunkPtr> chunks) : layout_(layout), chunks_(std::move(chunks)) {
    measureHeights();
}

void ColumnMap::measureHeights() {
    lowest_ = maxHeight;
    highest_ = -maxHeight;
    for (const ChunkPtr& chunk : chunks_) {
        lowest_ = std::min<int>(lowest_, chunk->lowestTop);
        highest_ = std::max<int>(highest_, chunk->highestTop);
    }
}

std::size_t ColumnMap::barrierCount() const {
    std::size_t count = 0;
    for (const ChunkPtr& chunk : chunks_)
        for (std::size_t index = 0; chunk->hasBarriers && index < chunk->spans.size(); ++index)
            count += chunk->spans[index].barriers.count();
    return count;
}

LayerMask ColumnMap::layersUsed() const {
    LayerMask used = 0;
    for (const ChunkPtr& chunk : chunks_)
        used |= chunk->layersUsed;
    return used;
}

void ColumnMap::set(Cell cell, const Column& column) {
    edit(CellSet(CellRect::of(cell)), [&](Cell /*cell*/, Column& target) { target = column; });
}

void ColumnMap::edit(const CellSet& cells, const Edit& change, const Progress& progress) {
    Column column;
    std::size_t done = 0;
    bool mayHaveShrunk = false;
    for (const auto& [origin, bits] : cells.chunks()) {
        report(progress, done++, cells.chunks().size());
        if (!layout_.bounds().contains(origin)) continue;
        ChunkPtr& old = chunks_[layout_.chunkOf(origin)];
        ColumnChunk chunk;
        chunk.spans.reserve(old->spans.size());
        layout_.squareOf(layout_.chunkOf(origin)).forEach([&, &chosen = bits](Cell cell) {
            const int index = indexInChunk(cell);
            ColumnView view = old->at(index);
            if (chosen[index] && layout_.bounds().contains(cell)) {
                column.assign(view.begin(), view.end());
                change(cell, column);
                view = column;
            }
            chunk.append(index, view);
        });
        chunk.spans.shrink_to_fit();
        if (chunk == *old) continue;
        mayHaveShrunk = mayHaveShrunk || (old->lowestTop == lowest_ && chunk.lowestTop > lowest_) ||
                        (old->highestTop == highest_ && chunk.highestTop < highest_);
        lowest_ = std::min<int>(lowest_, chunk.lowestTop);
        highest_ = std::max<int>(highest_, chunk.highestTop);
        old = std::make_shared<const ColumnChunk>(std::move(chunk));
    }
    if (mayHaveShrunk) measureHeights();
}

std::vector<CellRect> ColumnMap::differences(const ColumnMap& other) const {
    std::vector<CellRect> boxes;
    for (int index = 0; index < layout_.count(); ++index) {
        if (chunks_[index] == other.chunks_[index]) continue;
        CellRect box;
        layout_.cellsOf(index).forEach([&](Cell cell) {
            if (!std::ranges::equal(chunks_[index]->at(indexInChunk(cell)),
                                    other.chunks_[index]->at(indexInChunk(cell))))
                box = box.united(CellRect::of(cell));
        });
        if (!box.empty()) boxes.push_back(box);
    }
    return boxes;
}

CellSet ColumnMap::cellsUnlike(const ColumnMap& other) const {
    CellSet cells;
    for (const CellRect& box : differences(other))
        box.forEach([&](Cell cell) {
            if (!std::ranges::equal(at(cell), other.at(cell))) cells.insert(cell);
        });
    return cells;
}

bool ColumnMap::operator==(const ColumnMap& other) const {
    return layout_ == other.layout_ &&
           std::ranges::equal(chunks_, other.chunks_,
                              [](const ChunkPtr& a, const ChunkPtr& b) { return a == b || *a == *b; });
}

ColumnMapBuilder::ColumnMapBuilder(int width, int height) : layout_{width, height}, band_(layout_.across()) {
    for (ColumnChunk& chunk : band_)
        chunk.spans.reserve(chunkCells);
}

CAIRN_HOT void ColumnMapBuilder::append(ColumnView column, int count) {
    for (const int end = next_.x + count; next_.x < end;) {
        ColumnChunk& chunk = band_[next_.x >> chunkShift];
        const int first = indexInChunk(next_), run = std::min(end - next_.x, chunkSide - next_.x % chunkSide);
        chunk.append(first, column);
        // The rest of a run tell the chunk nothing new.
        for (int index = first + 1; index < first + run; ++index) {
            for (const Span& span : column)
                chunk.spans.push_back(span);
            chunk.start[index + 1] = static_cast<std::uint16_t>(chunk.spans.size());
        }
        next_.x += run;
    }
    if (next_.x == layout_.width) endRow();
}

void ColumnMapBuilder::endRow() {
    for (; next_.x % chunkSide != 0; ++next_.x)
        band_.back().append(indexInChunk(next_), {});
    next_ = {0, next_.y + 1};
    if (next_.y % chunkSide != 0 && next_.y != layout_.height) return;

    const int filled = ((next_.y - 1) % chunkSide + 1) * chunkSide;
    for (ColumnChunk& chunk : band_) {
        std::fill(chunk.start.begin() + filled, chunk.start.end(), static_cast<std::uint16_t>(chunk.spans.size()));
        // Plain stretches share one chunk, so a small file of long runs stays small in memory.
        const bool repeats = !chunks_.empty() && *chunks_.back() == chunk;
        if (!repeats) chunk.spans.shrink_to_fit();
        chunks_.push_back(repeats ? chunks_.back() : std::make_shared<const ColumnChunk>(std::move(chunk)));
        chunk = {};
        if (next_.y != layout_.height) chunk.spans.reserve(chunkCells);
    }
}

} // namespace cairn
