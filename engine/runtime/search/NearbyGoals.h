#pragma once

#include "engine/runtime/grid/Grid.h"

#include <span>
#include <vector>

namespace cairn {

/// Tells how near to a cell some goals are, without looking at most of those that are far off.
class NearbyGoals {
public:
    NearbyGoals(const Grid& grid, std::span<const Place> goals) : grid_(grid) {
        for (std::size_t index = 0; index < goals.size(); ++index)
            byX_.emplace_back(grid.centre(goals[index].cell()), index);
        std::ranges::sort(byX_, {}, [](const auto& goal) { return std::pair(goal.first.x, goal.second); });
    }

    /// Calls `visit(squaredDistance, goal)` for each goal within a squared distance, and for some others. Returns about
    /// how many expansions of a search take as long.
    template <class Visit>
    std::size_t forEachWithin(Cell cell, double squaredDistance, Visit visit) const {
        const Point here = grid_.centre(cell);
        const double reach = std::sqrt(squaredDistance) + 0.5;
        const auto first =
            std::ranges::lower_bound(byX_, here.x - reach, {}, [](const auto& at) { return at.first.x; });
        auto goal = first;
        for (; goal != byX_.end() && goal->first.x <= here.x + reach; ++goal)
            visit(std::round(dot(goal->first - here, goal->first - here)), goal->second);
        return 1 + static_cast<std::size_t>(goal - first) / 16;
    }

private:
    Grid grid_;
    std::vector<std::pair<Point, std::size_t>> byX_; ///< centres and indices
};

} // namespace cairn
