#include "engine/runtime/tables/TableStock.h"

namespace cairn {
namespace {

/// Whether a row or column of cells has the same nodes and moves in two chunks.
bool hasSameLine(const NavChunk& one, const NavChunk& other, std::size_t step) {
    return std::ranges::equal(one.floors, other.floors, [step](const NavPage& mine, const NavPage& theirs) {
        for (std::size_t cell = 0; cell < chunkSide * step; cell += step)
            if (mine.surface(cell).footing != theirs.surface(cell).footing ||
                !std::ranges::equal(mine.edgesOf(cell), theirs.edgesOf(cell)))
                return false;
        return true;
    });
}

} // namespace

TableStock::TableStock(const NavGraph& graph)
    : layout_(graph.grid().chunks()), topLevel_(tiling::topLevel(layout_.width, layout_.height)),
      lowestKept_(graph.parts().lineage->editable ? tiling::chunkLevel : topLevel_ + 1), chunks_(layout_.count()),
      blocks_(std::size_t{2} << (topLevel_ - tiling::chunkLevel)) {}

std::vector<bool> TableStock::changesIn(const NavGraph& graph) const {
    std::vector<bool> changed(chunks_.size());
    for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk)
        changed[chunk] = chunks_[chunk] != graph.parts().chunks[chunk];
    return changed;
}

void TableStock::drop(tiling::BlockId id) {
    if (blocks_[id]) keptBytes_ -= blocks_[id]->outlineBytes;
    blocks_[id].reset();
}

void TableStock::dropAround(CellRect cells) {
    layout_.forEachChunkIn(cells, [&](int chunk) {
        const CellRect square = layout_.squareOf(chunk);
        for (auto id = tiling::tileAt({square.left, square.top}, topLevel_) >> tiling::chunkLevel; id > 0; id /= 2)
            drop(id);
    });
}

void TableStock::follow(const NavGraph& graph, LongMoves longMoves) {
    for (int chunk = 0; chunk < layout_.count(); ++chunk) {
        const std::shared_ptr<const NavChunk>& now = graph.parts().chunks[chunk];
        if (chunks_[chunk] == now) continue;
        const auto before = std::exchange(chunks_[chunk], now);
        if (!before) continue;
        // The tiles to the left and above hold this chunk's first column and row.
        CellRect cells = layout_.squareOf(chunk);
        if (!hasSameLine(*before, *now, chunkSide)) --cells.left;
        if (!hasSameLine(*before, *now, 1)) --cells.top;
        dropAround(cells);
    }
    std::vector<LongMove> differing;
    std::ranges::set_symmetric_difference(longMoves_.all(), longMoves.all(), std::back_inserter(differing));
    for (const LongMove& move : differing) {
        dropAround(CellRect::of(cellOf(move.from)));
        dropAround(CellRect::of(cellOf(move.to)).grown(1));
    }
    longMoves_ = std::move(longMoves);
}

const BuiltBlock* TableStock::find(tiling::BlockId id) const {
    return id < blocks_.size() && blocks_[id] ? &*blocks_[id] : nullptr;
}

void TableStock::put(tiling::BlockId id, int level, const BuiltBlock& built) {
    if (level < lowestKept_) return;
    drop(id);
    blocks_[id] = built;
    keptBytes_ += built.outlineBytes;
}

bool TableStock::keepLess() {
    if (lowestKept_ > topLevel_) return false;
    const tiling::BlockId first = 1U << (topLevel_ - lowestKept_++);
    for (tiling::BlockId id = first; id < 2 * first; ++id)
        drop(id);
    return true;
}

} // namespace cairn
