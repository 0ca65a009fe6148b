#pragma once

#include "editor/headless/render/looks/BarrierLooks.h"
#include "editor/headless/render/solid/Heading.h"

namespace cairn {

/// What the slice leaves of a level, standing on a base just under its lowest surface. The scene must outlive it.
class Solids {
public:
    explicit Solids(const Scene& scene);

    const Grid& grid() const { return level_->grid; }
    /// One step of height, in cells.
    double rise() const { return rise_; }
    int base() const { return base_; }
    int highest() const { return highest_; }

    /// Without the spans that are wholly cut away.
    ColumnView at(Cell cell) const {
        const ColumnView column = level_->columns.at(cell);
        const int count = visibleFloor(column, slice_) + 1;
        return column.first(count);
    }
    int topOf(const Span& span) const { return std::min<int>(span.top, highest_); }
    int bottomOf(const Span& span) const { return std::max<int>(span.bottom, base_); }
    /// The span that holds this height, or null.
    const Span* spanAt(Cell cell, double z) const;

    const BarrierLooks& barrierLooks() const { return barrierLooks_; }

    /// Whether a ray that climbs `slope` steps of height for each cell meets anything.
    bool blocks(Point from, double z, const Heading& heading, double slope) const;

private:
    bool hasWall(Cell cell, int side, double z) const;

    const Level* level_;
    std::optional<int> slice_;
    double rise_;
    BarrierLooks barrierLooks_;
    int barrierHeight_; ///< 0 in a level without any
    int base_ = 0;
    int highest_ = 0;
};

} // namespace cairn
