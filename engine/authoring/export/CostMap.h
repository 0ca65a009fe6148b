#pragma once

#include "engine/authoring/bake/Bake.h"

namespace cairn {

/// The first cell, row by row, that has more than one surface. A level without one is flat.
std::optional<Cell> firstStackedCell(const Level& level);

/// What each cell of a flat level costs its first exported agent.
class CostMap {
public:
    explicit CostMap(const BakedLevel& baked);

    const Grid& grid() const { return graph_->grid(); }
    /// 10 plus the blurred penalty, in hundredths. That is at least 100, which leaves 0 for "cannot stand here".
    Penalty at(Cell cell) const;

private:
    NavGraphPtr graph_;
};

/// The agent whose costs are written. The level must export one.
const Agent& costedAgent(const Level& level);

/// What the level has and its cost map has not, as a sentence; empty if there is no such thing.
std::string leftOutOfCostMap(const Level& level);

} // namespace cairn
