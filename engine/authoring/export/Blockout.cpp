#include "engine/authoring/export/Blockout.h"

#include "engine/authoring/level/BarrierHeight.h"

#include <numeric>
#include <tuple>

namespace cairn {
namespace {

/// One bit for each cell of a chunk, row by row.
using ChunkBits = std::array<std::uint32_t, chunkSide>;

/// Covers the bits with rectangles, each as wide and then as tall as it can be.
template <class Visit>
void forEachRectangle(ChunkBits bits, Visit visit) {
    for (int top = 0; top < chunkSide; ++top)
        while (bits[top] != 0) {
            const int left = std::countr_zero(bits[top]), width = std::countr_one(bits[top] >> left);
            const auto run = static_cast<std::uint32_t>(((std::uint64_t{1} << width) - 1) << left);
            int bottom = top;
            for (; bottom < chunkSide && (bits[bottom] & run) == run; ++bottom)
                bits[bottom] &= ~run;
            visit(CellRect{left, top, left + width, bottom});
        }
}

} // namespace

Blockout::Blockout(const Level& level) : level_(level), base_(level.columns.heightRange().first) {
    for (const auto& chunk : level.columns.chunks())
        for (const Span& span : chunk->spans)
            if (span.bottom != bedrock) base_ = std::min<int>(base_, span.bottom);
    --base_;
}

void Blockout::forEachFace(Cell cell, const Span& span, const Visit& visit) const {
    const int bottom = std::max<int>(span.bottom, base_);
    visit(BlockFace::up, span.top, span.top);
    visit(BlockFace::down, bottom, bottom);
    for (int side = 0; side < level_.grid.sideCount(); ++side) {
        int bare = bottom; // all of the wall below this is dealt with
        for (const Span& other : level_.columns.at(level_.grid.neighbour(cell, side))) {
            if (other.bottom >= span.top || other.top <= bare) continue;
            if (other.bottom > bare) visit(side, bare, other.bottom);
            bare = other.top;
        }
        if (bare < span.top) visit(side, bare, span.top);
    }
}

std::vector<BlockFace> Blockout::facesOf(int chunk, const Layer* terrain) const {
    std::vector<BlockFace> faces;
    if (terrain && (level_.columns.chunks()[chunk]->layersUsed & layerMask(terrain->key)) == 0) return faces;
    const CellRect cells = level_.columns.layout().cellsOf(chunk);
    // Like faces of squares are joined. Two like walls never stand one behind the other, so those join only lengthwise.
    std::map<std::tuple<int, int, int>, ChunkBits> alike;
    cells.forEach([&](Cell cell) {
        const auto add = [&](int facing, int bottom, int top) {
            if (level_.grid.isHex())
                faces.push_back({facing, bottom, top, CellRect::of(cell)});
            else
                alike[{facing, bottom, top}][cell.y - cells.top] |= 1U << (cell.x - cells.left);
        };
        for (const Span& span : level_.columns.at(cell))
            if (level_.terrainOf(span.layers) == terrain) forEachFace(cell, span, std::cref(add));
    });
    for (const auto& entry : alike)
        forEachRectangle(entry.second, [&](CellRect in) {
            const auto [facing, bottom, top] = entry.first;
            faces.push_back({facing,
                             bottom,
                             top,
                             {cells.left + in.left, cells.top + in.top, cells.left + in.right, cells.top + in.bottom}});
        });
    return faces;
}

std::vector<BarrierBox> Blockout::barriersOf(int chunk, const Layer& layer) const {
    std::vector<BarrierBox> boxes;
    const ColumnChunk& columns = *level_.columns.chunks()[chunk];
    const LayerMask mask = layerMask(layer.key);
    if (!columns.hasBarriers || (columns.layersUsed & mask) == 0) return boxes;
    const Grid& grid = level_.grid;
    const auto boxOn = [&](Cell cell, std::size_t floor, int side) -> std::optional<BarrierBox> {
        const ColumnView column = level_.columns.at(cell);
        if (floor >= column.size() || (column[floor].barriers.sides().on(side) & mask) == 0) return std::nullopt;
        const int foot = column[floor].top, top = shownBarrierTop(grid, column, floor);
        const bool waistHigh = layer.blocked && layer.low && floor + 1 == column.size();
        return BarrierBox{cell, side, foot, waistHigh ? std::midpoint(foot, top) : top};
    };
    level_.columns.layout().cellsOf(chunk).forEach([&](Cell cell) {
        for (std::size_t floor = 0; floor < level_.columns.at(cell).size(); ++floor) {
            for (int side = 0; side < grid.sideCount(); ++side) {
                const auto box = boxOn(cell, floor, side);
                if (!box) continue;
                // Where both cells have the same box, the first gives it.
                const Cell beside = grid.neighbour(cell, side);
                const auto twin =
                    boxOn(beside, floorAt(level_.columns.at(beside), box->bottom), grid.oppositeSide(side));
                if (!twin || cell < beside || twin->bottom != box->bottom || twin->top != box->top)
                    boxes.push_back(*box);
            }
        }
    });
    return boxes;
}

} // namespace cairn
