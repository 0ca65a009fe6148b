#include "engine/authoring/edit/terrain/Relief.h"

#include <algorithm>
#include <cmath>

namespace cairn {
namespace {

double easedShare(double share) {
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Value noise from -1 to 1. Its bumps are a few cells wide, so that agents can walk over them.
double bumpAt(Point point, std::uint32_t seed) {
    constexpr double width = 3;
    const double x = point.x / width, y = point.y / width;
    const int left = static_cast<int>(std::floor(x)), top = static_cast<int>(std::floor(y));
    const auto corner = [&](int right, int down) {
        std::uint32_t bits = static_cast<std::uint32_t>(left + right) * 0x9E3779B1U ^
                             static_cast<std::uint32_t>(top + down) * 0x85EBCA77U ^ (seed + 1) * 0xC2B2AE3DU;
        bits = (bits ^ bits >> 16) * 0x7FEB352DU;
        bits = (bits ^ bits >> 15) * 0x846CA68BU;
        return static_cast<double>(bits >> 16) / 0xFFFF * 2 - 1;
    };
    const double across = easedShare(x - left);
    return std::lerp(std::lerp(corner(0, 0), corner(1, 0), across), std::lerp(corner(0, 1), corner(1, 1), across),
                     easedShare(y - top));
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
