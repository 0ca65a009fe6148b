#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/route/FloorStroke.h"

namespace cairn {

/// A stroke over a level's own columns, so that drawing waits for no bake.
class RouteStroke : public FloorStroke {
public:
    RouteStroke(const LevelPtr& level, const Mobility& mobility, Spot start, std::optional<int> slice = {})
        : FloorStroke(level->grid, gapsOf(level), mobility, start, slice) {}

private:
    static GapsIn gapsOf(const LevelPtr& level) {
        return [level](Cell cell) {
            const ColumnView column = level->columns.at(cell);
            std::vector<Gap> gaps(column.size());
            for (std::size_t floor = 0; floor < gaps.size(); ++floor)
                gaps[floor] = gapAbove(column, floor);
            return gaps;
        };
    }
};

} // namespace cairn
