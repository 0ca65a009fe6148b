#include "engine/runtime/search/GoalReach.h"

#include "engine/runtime/graph/BodyCells.h"
#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

/// Null if the conditions close nothing that the agent covers.
ConditionsPtr vacated(const OpenGraph& view, NodeId start) {
    std::shared_ptr<Conditions> after;
    if (!view.conditions() || start == noNode) return after;
    anySurfaceUnder(view.graph(), start, [&](NodeId surface) {
        if (!view.conditions()->isClosed(surface)) return false;
        if (!after) after = std::make_shared<Conditions>(*view.conditions());
        after->setClosed(surface, false);
        return false;
    });
    return after;
}

} // namespace

double squaredCellDistance(const Grid& grid, Cell from, Cell to) {
    const Point away = grid.centre(to) - grid.centre(from);
    return std::round(dot(away, away));
}

GoalReach::GoalReach(const OpenGraph& view, NodeId start, std::span<const Place> goals, double cells, bool throughWalls)
    : graph_(&view.graph()), cells_(std::min(cells, 2.0 * maxGridSide) + 1e-6),
      blockSide_(static_cast<int>(cells_ / hexRowSpacing) + 1 + graph_->mobility().size) {
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Place& goal = goals[index];
        if (!graph_->grid().contains(goal.cell())) continue;
        const NodeId surface = graph_->surfaceAt(goal);
        targets_.push_back({blockAt(goal.x / blockSide_, goal.y / blockSide_), index, goal.cell(), surface,
                            surface != noNode ? std::optional(graph_->spot(surface).z) : goal.z});
    }
    std::ranges::sort(targets_, {}, [](const Target& target) { return std::pair(target.block, target.goal); });
    if (throughWalls) return;
    afterLeaving_ = vacated(view, start);
    sight_.emplace(OpenGraph(*graph_, view.closed(), afterLeaving_ ? afterLeaving_.get() : view.conditions()));
}

std::optional<std::size_t> GoalReach::goalFrom(NodeId node) const {
    const int across = cellOf(node).x / blockSide_, down = cellOf(node).y / blockSide_;
    std::optional<std::size_t> first;
    for (int row = down - 1; row <= down + 1; ++row) {
        auto target = std::ranges::lower_bound(targets_, blockAt(across - 1, row), {}, &Target::block);
        for (; target != targets_.end() && target->block <= blockAt(across + 1, row); ++target)
            if ((!first || target->goal < *first) && reaches(node, target - targets_.begin())) first = target->goal;
    }
    return first;
}

bool GoalReach::reaches(NodeId node, std::size_t target) const {
    const Target& goal = targets_[target];
    const CellRect body = cellsUnder(*graph_, node);
    const Cell nearest{std::clamp(goal.cell.x, body.left, body.right - 1),
                       std::clamp(goal.cell.y, body.top, body.bottom - 1)};
    if (squaredCellDistance(graph_->grid(), nearest, goal.cell) > cells_ * cells_) return false;
    const NodeId eye = surfaceUnder(*graph_, node, nearest.x - body.left, nearest.y - body.top);
    if (eye == noNode) return false;
    if (goal.z && std::abs(std::int64_t{*goal.z} - graph_->spot(eye).z) > graph_->mobility().height) return false;
    return !sight_ || (goal.surface != noNode ? sees(eye, goal) : seesTheRimOf(eye, goal.cell));
}

bool GoalReach::sees(NodeId eye, const Target& target) const {
    const auto isOwnCell = [&](const SightStop& stop) {
        return stop.cell == target.cell && stop.kind != SightStop::Kind::Barrier;
    };
    // What hides a goal from much ground stands near it, so a line from the goal fails the soonest.
    std::optional<SightStop> stop = sight_->stopBetween(target.surface, eye);
    if (stop && isOwnCell(*stop)) stop = sight_->stopBetween(eye, target.surface);
    return !stop || isOwnCell(*stop);
}

/// An empty column has nothing to look at, so the last ground before it stands in.
bool GoalReach::seesTheRimOf(NodeId eye, Cell hole) const {
    const int level = graph_->spot(eye).z;
    LineWalk walk(graph_->grid(), hole, cellOf(eye));
    while (graph_->floorCount(walk.cell()) == 0)
        walk.next();
    const NodeId rim = graph_->surfaceAt({walk.cell().x, walk.cell().y, level});
    return graph_->spot(rim).z < level + graph_->mobility().height && sight_->sees(rim, eye);
}

CellRect GoalReach::around(CellRect goals) const {
    const int body = graph_->mobility().size - 1;
    const int cells = graph_->grid().isHex() ? static_cast<int>(cells_ / hexRowSpacing) + 1 : static_cast<int>(cells_);
    return CellRect{goals.left - body, goals.top - body, goals.right, goals.bottom}.grown(cells).clipped(
        graph_->grid().bounds());
}

CellRect GoalReach::rowAround(CellRect goals, int y) const {
    const Grid& grid = graph_->grid();
    const int body = graph_->mobility().size - 1;
    const int rows = std::max({0, goals.top - body - y, y - (goals.bottom - 1)});
    // On hexes, every other row or column is shifted by half a cell.
    const double down = grid.shiftsRows() ? rows * hexRowSpacing : std::max(0.0, rows - (grid.isHex() ? 0.5 : 0));
    const double across = std::sqrt(std::max(0.0, cells_ * cells_ - down * down));
    const int cells =
        static_cast<int>(grid.shiftsColumns() ? across / hexRowSpacing : across + (grid.isHex() ? 0.5 : 0));
    return CellRect{goals.left - body - cells, y, goals.right + cells, y + 1}.clipped(grid.bounds());
}

double GoalReach::workOfListing() const {
    const double side = 2 * std::floor(cells_) + graph_->mobility().size;
    return static_cast<double>(targets_.size()) * side * side * (sight_ ? 1 + cells_ / 2 : 1);
}

} // namespace cairn
