#include "engine/authoring/edit/Pieces.h"

#include "engine/authoring/edit/BarrierEdits.h"
#include "engine/authoring/edit/LayerGuards.h"
#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/edit/Resize.h"

#include <stdexcept>

namespace cairn {
namespace {

LayerMapping adoptLayers(Level& level, const Level& piece) {
    LayerMapping mapping{};
    // From the top down, so that a new layer can go under the one that covered it in the piece.
    auto above = std::ssize(level.layers);
    for (std::size_t index = piece.layers.size(); index-- > 0;) {
        const Layer* layer = &piece.layers[index];
        if (!findNamed(level.layers, layer->name)) {
            const Layer* added = addLayer(level, layer->name);
            if (!added) throw std::invalid_argument("the level would have more than 52 layers");
            Layer copy = *layer;
            if (level.terrainOf(layerMask(copy.key))) copy.key = added->key;
            copy.hidden = copy.locked = false;
            level.layers.pop_back();
            level.layers.insert(level.layers.begin() + above, std::move(copy));
        }
        const Layer* own = findNamed(level.layers, layer->name);
        above = own - level.layers.data();
        mapping[layerBit(layer->key)] = layerMask(own->key);
    }
    return mapping;
}

ColumnMap::Edit copyFrom(const Level& source, const Grid& target, const Placement& placement) {
    // Between hexes and squares, a side may become none.
    std::array<int, maxSides> sides{-1, -1, -1, -1, -1, -1};
    for (int side = 0; side < source.grid.sideCount(); ++side)
        sides[side] =
            target.sideTowards(target.cellOf(placement({})), target.cellOf(placement(source.grid.offset(side))));
    return [&source, target, sides, back = placement.inverse()](Cell cell, Column& column) {
        const ColumnView copied = source.columns.at(back.cellOn(source.grid, target, cell));
        if (copied.empty()) return;
        column.assign(copied.begin(), copied.end());
        for (Span& span : column)
            span.barriers = span.barriers.changed([&](Barrier barrier) {
                barrier.side = sides[barrier.side];
                return barrier.side < 0 ? std::nullopt : std::optional(barrier);
            });
    };
}

} // namespace

CellSet placedCells(const Grid& target, const Grid& source, const CellSet& cells, const Placement& placement,
                    const Progress& progress) {
    CellSet placed;
    std::size_t done = 0;
    cells.forEach([&, total = cells.size()](Cell cell) {
        if (done++ % chunkCells == 0) report(progress, done, total);
        if (const Cell landed = placement.cellOn(target, source, cell); target.contains(landed)) placed.insert(landed);
    });
    return placed;
}

CellSet solidCells(const Level& level, const CellSet& cells) {
    CellSet solid;
    cells.forEach([&](Cell cell) {
        if (!level.columns.at(cell).empty()) solid.insert(cell);
    });
    return solid;
}

void clearColumns(Level& level, const CellSet& cells, const Progress& progress) {
    gatherBarriers(level, cells, lockedLayers(level));
    const auto clear = [](Cell /*cell*/, Column& column) { column.clear(); };
    level.columns.edit(cells, clear, progress);
}

CellSet moveColumns(Level& level, const CellSet& cells, const Placement& placement, const Progress& progress) {
    gatherBarriers(level, cells, lockedLayers(level));
    const Level before = level;
    const Grid& grid = before.grid;
    CellSet placed = placedCells(grid, grid, cells, placement, stage(progress, 0, 0.4));
    clearColumns(level, cells, stage(progress, 0.4, 0.6));
    level.columns.edit(placed, copyFrom(before, grid, placement), stage(progress, 0.6, 1));
    forEachPlace(level, [&](Place& place) {
        if (!cells.contains(place.cell())) return;
        const Cell cell = placement.cellOn(grid, grid, place.cell());
        place = {cell.x, cell.y, place.z};
    });
    return placed;
}

Level copyPiece(const Level& level, const CellSet& cells, const Progress& progress) {
    Level source = level;
    gatherBarriers(source, cells, 0);
    Level piece(level.grid);
    piece.columns.edit(cells, copyFrom(source, level.grid, {}), stage(progress, 0, 0.5));
    resizeLevel(piece, marginsTo(cells.bounds(), level.grid), stage(progress, 0.5, 1));
    LayerMask used = 0;
    for (const auto& chunk : piece.columns.chunks())
        used |= chunk->layersUsed;
    for (const Layer& layer : level.layers)
        if ((used & layerMask(layer.key)) != 0) piece.layers.push_back(layer);
    return piece;
}

CellSet pastePiece(Level& level, const Level& piece, const Placement& placement, const Progress& progress) {
    CellSet covered = placedCells(level.grid, piece.grid, solidCells(piece, CellSet(piece.grid.bounds())), placement,
                                  stage(progress, 0, 0.5));
    if (covered.empty()) return covered;
    const auto paste = [mapping = adoptLayers(level, piece),
                        copy = copyFrom(piece, level.grid, placement)](Cell cell, Column& column) {
        copy(cell, column);
        for (Span& span : column)
            span.remap(mapping);
    };
    level.columns.edit(covered, paste, stage(progress, 0.5, 1));
    return covered;
}

} // namespace cairn
