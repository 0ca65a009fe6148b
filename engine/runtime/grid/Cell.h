#pragma once

#include <cairn/Types.h>

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace cairn {

/// The index of the surface that `z` names among `count` rising tops, or -1 if there are none.
template <class TopOf>
int floorNearest(int count, std::optional<int> z, TopOf topOf) {
    if (!z) return count - 1;
    int floor = std::min(0, count - 1);
    while (floor + 1 < count && 2LL * *z > topOf(floor) + topOf(floor + 1))
        ++floor;
    return floor;
}

/// "(4, 7)"
inline std::string cellText(Cell cell) {
    return std::string("(") + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")";
}

/// Empty for a cell on a map of this size.
inline std::string whyOffTheMap(int width, int height, Cell cell) {
    if (cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height) return {};
    return cellText(cell) + " is off the map, which is " + std::to_string(width) + " x " + std::to_string(height);
}

/// The cells from (left, top) up to but not including (right, bottom).
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static CellRect of(Cell cell) { return {cell.x, cell.y, cell.x + 1, cell.y + 1}; }
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }
    std::size_t area() const { return empty() ? 0 : static_cast<std::size_t>(width()) * height(); }
    bool contains(Cell c) const { return c.x >= left && c.x < right && c.y >= top && c.y < bottom; }
    /// The cell's position when the rectangle is stored row by row.
    std::size_t indexOf(Cell c) const { return static_cast<std::size_t>(c.y - top) * width() + (c.x - left); }
    CellRect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    CellRect clipped(CellRect to) const {
        return {std::max(left, to.left), std::max(top, to.top), std::min(right, to.right), std::min(bottom, to.bottom)};
    }
    CellRect united(CellRect o) const {
        if (empty() || o.empty()) return empty() ? o : *this;
        return {std::min(left, o.left), std::min(top, o.top), std::max(right, o.right), std::max(bottom, o.bottom)};
    }
    template <class Visit>
    void forEach(Visit&& visit) const {
        for (int y = top; y < bottom; ++y)
            for (int x = left; x < right; ++x)
                visit(Cell{x, y});
    }
    bool operator==(const CellRect&) const = default;
};

} // namespace cairn
