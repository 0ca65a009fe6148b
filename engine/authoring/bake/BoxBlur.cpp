#include "engine/authoring/bake/BoxBlur.h"

namespace cairn {
namespace {

using Index = BakeWindow::Index;

bool isAtEdge(const BakeWindow& window, Index index) {
    for (int side = 0; side < window.grid.sideCount(); ++side)
        if (window.onFoot[side][index] == BakeWindow::none &&
            window.grid.contains(window.grid.neighbour(window.surfaces[index].cell(), side)))
            return true;
    return false;
}

/// Replaces each value of a run with the sum of the box around it.
void sumAlongRun(std::vector<std::int64_t>& values, std::span<const Index> run, std::span<const std::int64_t> old,
                 int radius) {
    const int last = static_cast<int>(run.size()) - 1;
    std::int64_t sum = old.front() * radius + old.back() * std::max(0, radius - last);
    for (int i = 0; i <= std::min(radius, last); ++i)
        sum += old[i];
    for (int i = 0; i <= last; ++i) {
        values[run[i]] = sum;
        sum += old[std::min(i + radius + 1, last)] - old[std::max(i - radius, 0)];
    }
}

void sumAlongAxis(BakeWindow& window, int axis, int radius) {
    const std::vector<Index>& onward = window.onFoot[axis];
    const std::vector<Index>& back = window.onFoot[window.grid.oppositeSide(axis)];
    std::vector<Index> run;
    std::vector<std::int64_t> old;
    for (Index first = 0; first < window.count(); ++first) {
        if (back[first] != BakeWindow::none) continue;
        run.clear();
        old.clear();
        for (Index index = first; index != BakeWindow::none; index = onward[index]) {
            run.push_back(index);
            old.push_back(window.penalties[index]);
        }
        sumAlongRun(window.penalties, run, old, radius);
    }
}

} // namespace

void blurPenalties(BakeWindow& window, const Blur& blur) {
    const Penalty edgePenalty = toPenalty(blur.edgePenalty);
    window.penalties.resize(window.surfaces.size());
    for (Index index = 0; index < window.count(); ++index)
        window.penalties[index] =
            window.surfaces[index].terrainPenalty + (edgePenalty != 0 && isAtEdge(window, index) ? edgePenalty : 0);

    if (blur.radius == 0 && edgePenalty == 0) return;

    // Sums stay whole until the one division at the end, so a re-bake of any window gives the very same numbers.
    double divisor = 1;
    for (int axis = 0; blur.radius > 0 && axis < window.grid.sideCount() / 2; ++axis) {
        sumAlongAxis(window, axis, blur.radius);
        divisor *= 2 * blur.radius + 1;
    }
    for (Index index = 0; index < window.count(); ++index) {
        const BakeWindow::Surface& surface = window.surfaces[index];
        const double mean = static_cast<double>(window.penalties[index]) / divisor;
        window.penalties[index] =
            surface.blur ? static_cast<std::int64_t>(mean + (mean < 0 ? -0.5 : 0.5)) : surface.terrainPenalty;
    }
}

int blurReach(const Grid& grid, const Blur& blur) {
    return grid.isHex() && blur.radius > 0 ? 2 * blur.radius + 1 : blur.radius;
}

} // namespace cairn
