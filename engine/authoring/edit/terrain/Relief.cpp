#include "engine/authoring/edit/terrain/Relief.h"

#include "engine/authoring/edit/terrain/Noise.h"

#include <algorithm>
#include <cmath>

namespace cairn {
namespace {

double easedShare(double share) {
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// From -1 to 1. The bumps are a few cells wide, so that agents can walk over them.
double bumpAt(Point point, std::uint32_t seed) {
    return std::clamp(2 * noiseAt(point * 0.21, {seed}), -1.0, 1.0);
}

} // namespace

BrushDepth strokeDepth(const Grid& grid, Cell from, Cell to, int size) {
    const Point shift = size % 2 == 0 ? grid.corner(1) : Point{};
    // A line's own cells lie up to half a cell beside it, and even the smallest brush has a middle.
    constexpr double middle = 0.75;
    return [grid, start = grid.centre(from) + shift, end = grid.centre(to) + shift,
            reach = std::max(size / 2.0 - 0.25, 0.5)](Cell cell) {
        const double away = distanceToSegment(grid.centre(cell), start, end);
        return std::clamp(1 - (away - middle) / reach, 0.0, 1.0);
    };
}

BrushDepth figureDepth(const Grid& grid, CellRect box, bool ellipse) {
    const auto [first, last] = grid.boxOf(box);
    return [grid, ellipse, middle = (first + last) * 0.5, radii = (last - first) * 0.5](Cell cell) {
        const Point away = grid.centre(cell) - middle;
        const double shortest = std::min(radii.x, radii.y);
        const double inside = ellipse ? (1 - std::hypot(away.x / radii.x, away.y / radii.y)) * shortest
                                      : std::min(radii.x - std::abs(away.x), radii.y - std::abs(away.y));
        return std::clamp(inside / std::max(shortest - 0.5, 0.5), 0.0, 1.0);
    };
}

BrushDepth frayed(const Grid& grid, BrushDepth depth, const Fraying& fraying, int width) {
    return [grid, depth = std::move(depth), fraying, lobe = std::max(width / 2.5, 2.0)](Cell cell) {
        const Point at = grid.centre(cell);
        // The last digits of noise are as good as a die for each cell.
        const double die = std::fmod(std::abs(noiseAt(at * 0.731, {fraying.seed, 2})) * 997, 1);
        const double bite =
            fraying.ragged * std::clamp(0.4 + 1.1 * noiseAt(at * (1 / lobe), {fraying.seed, 1}, 3, 0.6), 0.0, 0.95);
        const double inside = depth(cell);
        return die < fraying.scatter || inside < bite ? -1 : (inside - bite) / (1 - bite);
    };
}

ColumnMap::Edit withRelief(const Level& before, ColumnMap::Edit edit, const Relief& relief, BrushDepth depth) {
    return [grid = before.grid, columns = before.columns, edit = std::move(edit), relief,
            depth = std::move(depth)](Cell cell, Column& column) {
        const ColumnView old = columns.at(cell);
        column.assign(old.begin(), old.end());
        edit(cell, column);
        const int floor = old.empty() ? static_cast<int>(column.size()) - 1 : relief.floors.floorIn(old);
        if (floor < 0) return;
        const int full = column[floor].top, start = old.empty() ? full : old[floor].top;
        const double strength = relief.falloff > 0 ? easedShare(depth(cell) / relief.falloff) : 1;
        const double change = full - start + relief.noise * bumpAt(grid.centre(cell), relief.seed);
        setSurfaceHeight(column, floor, start + static_cast<int>(std::lround(change * strength)));
    };
}

} // namespace cairn
