#include "engine/runtime/queries/SightSweep.h"

#include <numbers>

namespace cairn {

SightSweep::SightSweep(const OpenGraph& view, std::vector<Eye> eyes)
    : graph_(view.graph()), sight_(view), eyes_(std::move(eyes)) {
    std::erase_if(eyes_, [](const Eye& eye) { return eye.node == noNode; });
}

bool SightSweep::advance(std::size_t surfaces) {
    const Grid& grid = graph_.grid();
    // Work is counted in cells that a line crosses.
    constexpr std::size_t workOfSurface = 16, workOfCell = 2, cellsPrepared = 8192, workOfPreparing = 1024;
    for (std::size_t work = 0; work < workOfSurface * surfaces; work += workOfCell) {
        if (outlook_ && next_.y < box_.bottom) {
            if (next_ == Cell{box_.left, box_.top} && !outlook_->prepare(cellsPrepared)) {
                work += workOfPreparing;
                continue;
            }
            work += lookAt(eyes_[begun_ - 1], *outlook_, next_);
            if (++next_.x == box_.right) next_ = {box_.left, next_.y + 1};
            continue;
        }
        if (begun_ == eyes_.size()) return true;
        const Eye& eye = eyes_[begun_++];
        const double range = std::min(eye.range, 2.0 * maxGridSide);
        const Point centre = grid.centre(cellOf(eye.node)), reach{range, range};
        box_ = grid.cellsIn(centre - reach, centre + reach).clipped(grid.bounds());
        next_ = {box_.left, box_.top};
        outlook_.emplace(sight_, eye.node, box_);
    }
    return false;
}

std::size_t SightSweep::lookAt(const Eye& eye, Outlook& outlook, Cell cell) {
    constexpr double slack = 1e-7;
    const Point from = graph_.grid().centre(cellOf(eye.node)), to = graph_.grid().centre(cell);
    const double away = distance(from, to);
    if (away > eye.range + slack) return 0;
    if (eye.angle < 360 && cell != cellOf(eye.node)) {
        const double bearing = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
        if (std::abs(std::remainder(bearing - eye.facing, 360)) > eye.angle / 2 + slack) return 0;
    }
    std::size_t work = 0;
    for (int floor = 0, floors = graph_.floorCount(cell); floor < floors; ++floor) {
        const NodeId node = nodeId(cell, floor);
        // Along a patrol nearly all has been seen from the step before, and needs no second line.
        if (isSeen_.get(node)) continue;
        work += static_cast<std::size_t>(away) + 8;
        if (!outlook.sees(node)) continue;
        if (begun_ < eyes_.size()) isSeen_[node] = true;
        rows_[cell.y].push_back(node);
        ++left_;
    }
    return work;
}

NodeId SightSweep::take() {
    std::vector<NodeId>& row = rows_.begin()->second;
    if (takenOfRow_ == 0 && eyes_.size() > 1)
        std::ranges::sort(row, {}, [](NodeId node) { return cellOf(node).x * maxFloors + floorOf(node); });
    const NodeId node = row[takenOfRow_++];
    if (takenOfRow_ == row.size()) {
        rows_.erase(rows_.begin());
        takenOfRow_ = 0;
    }
    --left_;
    return node;
}

} // namespace cairn
