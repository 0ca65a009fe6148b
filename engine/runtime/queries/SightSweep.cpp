#include "engine/runtime/queries/SightSweep.h"

#include <numbers>
#include <tuple>

namespace cairn {

SightSweep::SightSweep(const OpenGraph& view, std::vector<Eye> eyes)
    : graph_(view.graph()), sight_(view), eyes_(std::move(eyes)) {
    std::erase_if(eyes_, [](const Eye& eye) { return eye.node == noNode; });
}

bool SightSweep::advance(std::size_t surfaces) {
    const Grid& grid = graph_.grid();
    for (std::size_t work = 0; work < 4 * surfaces; ++work) {
        if (next_ < box_.area()) {
            const int index = static_cast<int>(next_++);
            work += lookAt(eyes_[begun_ - 1], {box_.left + index % box_.width(), box_.top + index / box_.width()});
            continue;
        }
        if (begun_ == eyes_.size()) return true;
        const Eye& eye = eyes_[begun_++];
        const double range = std::min(eye.range, 2.0 * maxGridSide);
        const Point centre = grid.centre(cellOf(eye.node)), reach{range, range};
        box_ = grid.cellsIn(centre - reach, centre + reach).clipped(grid.bounds());
        next_ = 0;
    }
    return false;
}

std::size_t SightSweep::lookAt(const Eye& eye, Cell cell) {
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
        work += static_cast<std::size_t>(away);
        if (!sight_.sees(eye.node, node)) continue;
        isSeen_[node] = true;
        seen_.push_back(node);
    }
    return work;
}

std::vector<NodeId> SightSweep::takeResult() {
    const auto order = [](NodeId node) { return std::tuple(cellOf(node).y, cellOf(node).x, floorOf(node)); };
    if (eyes_.size() > 1) std::ranges::sort(seen_, {}, order);
    return std::move(seen_);
}

} // namespace cairn
