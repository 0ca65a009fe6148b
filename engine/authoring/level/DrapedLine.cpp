#include "engine/authoring/level/DrapedLine.h"

#include "engine/runtime/grid/LineWalk.h"

namespace cairn {

DrapedLine::DrapedLine(const Level& level, const CurvePoint& from, const CurvePoint& to)
    : from_(from.point), to_(to.point), knots_{{0, static_cast<double>(from.z)}} {
    const Cell first = level.grid.cellAt(from_), last = level.grid.cellAt(to_);
    int height = from.z;
    if (level.grid.contains(first) && level.grid.contains(last)) {
        constexpr int steepest = 3; // beyond it the line only grazes a pillar or a pit
        const double ramp = 0.2 / std::max(1.0, distance(from_, to_));
        for (LineWalk walk(level.grid, first, last); !walk.done();) {
            const double at = walk.next().at;
            const int next = level.spotOf({walk.cell().x, walk.cell().y, height}).z;
            if (next == height || (std::abs(next - height) > steepest && !walk.done())) continue;
            knots_.push_back({std::max(at - ramp, knots_.back().along), static_cast<double>(height)});
            knots_.push_back({at + ramp, static_cast<double>(height = next)});
        }
    }
    if (height != to.z) knots_.resize(1);
    knots_.push_back({1, static_cast<double>(to.z)});
}

double DrapedLine::heightAt(double along) const {
    const auto after = std::ranges::upper_bound(knots_, along, {}, &Knot::along);
    if (after == knots_.begin() || after == knots_.end()) return (along < 0.5 ? knots_.front() : knots_.back()).height;
    const Knot& before = *(after - 1);
    return std::lerp(before.height, after->height, (along - before.along) / (after->along - before.along));
}

} // namespace cairn
