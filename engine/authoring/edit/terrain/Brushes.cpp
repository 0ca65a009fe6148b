#include "engine/authoring/edit/terrain/Brushes.h"

#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

void stampBrush(CellSet& cells, const Grid& grid, Cell centre, int size) {
    // A brush of even size is centred on a corner of the cell.
    const Point middle = grid.centre(centre) + (size % 2 == 0 ? grid.corner(1) : Point{});
    const double radius = size / 2.0 - (grid.isHex() ? 0.25 : 0.01);
    CellRect::of(centre).grown(size * 2 / 3 + 1).clipped(grid.bounds()).forEach([&](Cell cell) {
        if (distance(grid.centre(cell), middle) <= radius) cells.insert(cell);
    });
}

template <class Change>
ColumnMap::Edit onChosenFloor(FloorChoice choice, Change change) {
    return [choice, change](Cell /*cell*/, Column& column) {
        if (const int floor = choice.floorIn(column); floor >= 0) change(column, floor);
    };
}

/// Ground that a brush has just made belongs to the brush, even above the slice.
ColumnMap::Edit orNewGround(Span ground, ColumnMap::Edit edit) {
    return [ground, edit = std::move(edit)](Cell cell, Column& column) {
        if (column.empty())
            column.push_back(ground);
        else
            edit(cell, column);
    };
}

} // namespace

CellSet brushCells(const Grid& grid, Cell centre, int size) {
    return strokeCells(grid, centre, centre, size);
}

CellSet strokeCells(const Grid& grid, Cell from, Cell to, int size) {
    CellSet cells;
    for (const Cell cell : cellsAlong(grid, from, to))
        stampBrush(cells, grid, cell, size);
    return cells;
}

ColumnMap::Edit paintTerrain(const Level& level, std::optional<char> key, FloorChoice choice, int newGround,
                             LayerMask keep) {
    const LayerMask painted = key ? layerMask(*key) : 0;
    LayerMask beneath = 0;
    for (auto layer = level.layers.begin(); key && layer != level.layers.end() && layer->key != *key; ++layer)
        beneath |= layerMask(layer->key);
    return orNewGround(groundSpan(newGround, painted), onChosenFloor(choice, [=](Column& column, int floor) {
                           column[floor].layers = (column[floor].layers & (beneath | keep)) | painted;
                       }));
}

ColumnMap::Edit eraseLayers(LayerMask layers, FloorChoice choice) {
    return onChosenFloor(choice, [layers](Column& column, int floor) {
        Span& span = column[floor];
        span.layers &= ~layers;
        for (int side = 0; side < maxSides; ++side)
            span.barriers = span.barriers.without(side, layers);
    });
}

ColumnMap::Edit eraseTopLayer(const Level& level, FloorChoice choice, LayerMask keep) {
    std::vector<LayerMask> topFirst;
    for (const Layer& layer : level.layers)
        topFirst.insert(topFirst.begin(), layerMask(layer.key) & ~keep);
    return onChosenFloor(choice, [topFirst](Column& column, int floor) {
        LayerMask& layers = column[floor].layers;
        const auto top = std::ranges::find_if(topFirst, [&](LayerMask layer) { return (layers & layer) != 0; });
        if (top != topFirst.end()) layers &= ~*top;
    });
}

ColumnMap::Edit eraseSpan(FloorChoice choice) {
    return onChosenFloor(choice, [](Column& column, int floor) { column.erase(column.begin() + floor); });
}

ColumnMap::Edit raiseBy(int steps, FloorChoice choice) {
    return onChosenFloor(
        choice, [steps](Column& column, int floor) { setSurfaceHeight(column, floor, column[floor].top + steps); });
}

ColumnMap::Edit setHeight(int height, FloorChoice choice) {
    return orNewGround(groundSpan(height), onChosenFloor(choice, [height](Column& column, int floor) {
                           setSurfaceHeight(column, floor, height);
                       }));
}

} // namespace cairn
