#include "engine/authoring/scene/FlatGround.h"

namespace cairn {

FlatGround::FlatGround(const Grid& grid)
    : grid_(grid), hasGround_(grid.bounds().area()), layers_(grid.bounds().area()) {}

void FlatGround::add(PartKind kind, std::span<const Point> outline, std::span<const Point> copies, LayerMask layer) {
    if (outline.empty()) return;
    // Engines place tiles in single precision, so places are rounded to this many to a cell.
    constexpr double grain = 1024;
    constexpr CellRect anywhere{-2 * maxGridSide, -2 * maxGridSide, 2 * maxGridSide, 2 * maxGridSide};
    const Tracing tracing = kind == PartKind::Floor     ? Tracing::Inside
                            : kind == PartKind::Polygon ? Tracing::Polygon
                                                        : Tracing::Line;
    const Point start = outline.front(), spacing = spacingOf(grid_);
    const auto inGrains = [&](Point point) {
        return Cell{static_cast<int>(std::lround(std::clamp(point.x / spacing.x, -1e6, 1e6) * grain)),
                    static_cast<int>(std::lround(std::clamp(point.y / spacing.y, -1e6, 1e6) * grain))};
    };
    std::map<Cell, WallFootprint> traced;
    for (const Point copy : copies) {
        // Whole pairs of cells, so that the same hexes touch.
        constexpr int pair = 2 * static_cast<int>(grain);
        const Cell at = inGrains(start + copy), within{at.x & (pair - 1), at.y & (pair - 1)};
        const Cell shift{(at.x - within.x) / pair * 2, (at.y - within.y) / pair * 2};
        const auto [known, isNew] = traced.try_emplace(within);
        if (isNew) {
            std::vector<Point> points(outline.begin(), outline.end());
            for (Point& point : points) {
                const Cell from = inGrains(point - start);
                point = {(from.x + within.x) * spacing.x / grain, (from.y + within.y) * spacing.y / grain};
            }
            const CellRect own = CellRect{-shift.x, -shift.y, grid_.width - shift.x, grid_.height - shift.y};
            known->second = footprintOf(points, tracing, grid_, copies.size() == 1 ? own : anywhere);
        }
        stamp(known->second, shift, kind == PartKind::Floor, layer);
    }
}

void FlatGround::stamp(const WallFootprint& footprint, Cell shift, bool isFloor, LayerMask layer) {
    const CellRect bounds = grid_.bounds();
    for (const auto& [first, length] : footprint.covered) {
        const Cell from{first.x + shift.x, first.y + shift.y};
        CellRect{from.x, from.y, from.x + length, from.y + 1}.clipped(bounds).forEach([&](Cell cell) {
            layers_[bounds.indexOf(cell)] |= layer;
            if (isFloor) hasGround_[bounds.indexOf(cell)] = true;
        });
    }
    if (layer == 0) return;
    for (const auto& [own, side] : footprint.cut)
        if (const Cell cell{own.x + shift.x, own.y + shift.y}; bounds.contains(cell)) {
            Barriers& barriers = barriers_[bounds.indexOf(cell)];
            barriers = barriers.with({side, layerKey(std::countr_zero(layer))});
        }
}

ColumnMap FlatGround::columns() const {
    ColumnMapBuilder builder(grid_.width, grid_.height);
    auto barriers = barriers_.begin();
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        Span ground = groundSpan(0, layers_[index]);
        if (barriers != barriers_.end() && barriers->first == index) ground.barriers = barriers++->second;
        builder.append({&ground, hasGround_[index] ? 1U : 0U});
    }
    return builder.finish();
}

} // namespace cairn
