#include "editor/headless/render/solid/Solids.h"

#include "engine/authoring/level/BarrierHeight.h"

namespace cairn {

Solids::Solids(const Scene& scene)
    : level_(scene.level.get()), slice_(scene.options.slice),
      rise_(std::clamp(level_->grid.heightUnit / level_->grid.cellSize, 1e-4, 1e3)),
      barrierLooks_(*level_, scene.options.closed),
      barrierHeight_(level_->columns.hasBarriers() ? shownBarrierHeight(level_->grid) : 0) {
    const auto [lowest, highest] = level_->columns.heightRange();
    highest_ = std::min(highest + barrierHeight_, slice_.value_or(highest + barrierHeight_));
    base_ = std::min(lowest, highest_) - static_cast<int>(std::clamp(1 / rise_, 1.0, 100.0));
}

const Span* Solids::spanAt(Cell cell, double z) const {
    for (const Span& span : at(cell))
        if (z > span.bottom && z < topOf(span)) return &span;
    return nullptr;
}

bool Solids::hasWall(Cell cell, int side, double z) const {
    const ColumnView column = level_->columns.at(cell);
    for (std::size_t floor = 0; floor < column.size() && column[floor].top < z; ++floor)
        if ((column[floor].barriers.sides().on(side) & barrierLooks_.walls()) != 0 &&
            z < std::min(shownBarrierTop(grid(), column, floor), highest_))
            return true;
    return false;
}

bool Solids::blocks(Point from, double z, const Heading& heading, double slope) const {
    const ColumnMap& columns = level_->columns;
    const CellRect around = grid().bounds().grown(1); // a ray may leave a jagged rim and come back
    Cell cell = grid().cellAt(from);
    for (double distance = 0; z + distance * slope < highest_ && around.contains(cell);) {
        const double low = z + distance * slope;
        if (grid().contains(cell) &&
            low >= columns.chunks()[columns.layout().chunkOf(cell)]->highestTop + barrierHeight_) {
            // Over all of this chunk, so leap as far as is sure to stay inside it.
            const int x = cell.x % chunkSide, y = cell.y % chunkSide;
            if (const int room = std::min({x, y, chunkSide - 1 - x, chunkSide - 1 - y}); room > 2) {
                distance += (room - 1) * hexRowSpacing;
                cell = grid().cellAt(from + heading.direction() * distance);
                continue;
            }
        }
        const Heading::Exit exit = heading.exitOf(cell, from);
        for (const Span& span : at(cell))
            if (span.top > low && span.bottom < z + exit.distance * slope) return true;
        distance = exit.distance;
        const Cell left = std::exchange(cell, grid().neighbour(cell, exit.side));
        if (barrierHeight_ > 0 && (hasWall(left, exit.side, z + distance * slope) ||
                                   hasWall(cell, grid().oppositeSide(exit.side), z + distance * slope)))
            return true;
    }
    return false;
}

} // namespace cairn
