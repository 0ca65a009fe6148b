#include "engine/authoring/edit/definitions/NewLayers.h"
#include "engine/authoring/edit/terrain/Distances.h"
#include "engine/authoring/edit/terrain/Ground.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"
#include "engine/authoring/generate/Land.h"

namespace cairn {
namespace {

LayerMapping adoptLandLayers(Level& level, const Level& land) {
    LayerMapping becomes{};
    const LayerMask used = land.columns.layersUsed();
    for (const Layer& layer : land.layers) {
        if ((used & layerMask(layer.key)) == 0) continue;
        Layer* own = findNamed(level.layers, layer.name);
        if (!own) {
            own = addPaintLayer(level, layer.name);
            if (!own)
                throw std::length_error("the land needs a layer \"" + layer.name + "\", and the level has 52 already");
            *own = {.key = own->key,
                    .name = own->name,
                    .penalty = layer.penalty,
                    .blocked = layer.blocked,
                    .color = layer.color,
                    .low = layer.low,
                    .id = own->id};
        }
        becomes[layerBit(layer.key)] = layerMask(own->key);
    }
    return becomes;
}

} // namespace

void generateInto(Level& level, const CellSet& cells, const LandSettings& settings, const Progress& progress) {
    constexpr int widestSeam = 24;
    const bool isCaves = settings.style == LandStyle::Caves;
    // Caves are cut out of larger ones, so that they open on to the ground around.
    CellRect box = cells.bounds().grown(isCaves ? 2 : 0);
    // An odd shift would change which hexes touch.
    box.left -= box.left & 1;
    box.top -= box.top & 1;
    const Level land =
        generateLand({level.grid.shape, std::min(box.width(), maxGridSide), std::min(box.height(), maxGridSide)},
                     settings, stage(progress, 0, 0.8));
    const LayerMapping becomes = adoptLandLayers(level, land);
    const int ground = groundHeightAt(level, cells).value_or(0);
    // An island's beach, the lowest valley or the highest cave is level with the ground around.
    const int lift = isCaves ? ground : ground - 1 - land.columns.heightRange().first;
    CellSet outside(box.grown(1).clipped(level.grid.bounds()));
    outside.subtract(cells);
    const std::vector<Nearby> rim = nearestAmong(level.grid, outside, isCaves ? 0 : widestSeam, &cells);
    std::map<Cell, const Nearby*> seam;
    for (const Nearby& each : rim)
        seam[each.cell] = &each;
    const ColumnMap before = level.columns;
    level.columns.edit(
        cells,
        sparing(lockedLayers(level),
                [&](Cell cell, Column& column) {
                    const ColumnView made = land.columns.at({cell.x - box.left, cell.y - box.top});
                    column.assign(made.begin(), made.end());
                    for (Span& span : column) {
                        span.remap(becomes);
                        span.top = clampedHeight(span.top + lift);
                        if (span.bottom != bedrock) span.bottom = clampedHeight(span.bottom + lift);
                    }
                    if (!isWellFormed(column)) column.resize(1);
                    const auto near = seam.find(cell);
                    if (near == seam.end() || column.size() != 1 || before.at(near->second->source).empty()) return;
                    const int outer = before.at(near->second->source).back().top, steps = near->second->steps;
                    column[0].top = clampedHeight(std::clamp<int>(column[0].top, outer - steps, outer + steps));
                }),
        stage(progress, 0.8, 1));
}

} // namespace cairn
