#pragma once

#include "engine/runtime/grid/Grid.h"

#include <functional>
#include <vector>

namespace cairn {

/// A smooth function of the ground, worked out only at every few cells.
class NoiseField {
public:
    NoiseField(const Grid& grid, double spacing, const std::function<double(Point)>& function)
        : scale_(1 / spacing), columns_(static_cast<std::size_t>((grid.width + 1) * scale_) + 2) {
        const auto rows = static_cast<std::size_t>((grid.height + 1) * scale_) + 2;
        values_.reserve(columns_ * rows);
        for (std::size_t y = 0; y < rows; ++y)
            for (std::size_t x = 0; x < columns_; ++x)
                values_.push_back(
                    static_cast<float>(function(Point{static_cast<double>(x), static_cast<double>(y)} * spacing)));
    }

    /// At the centre of a cell of the map.
    double at(Point point) const {
        const double x = point.x * scale_, y = point.y * scale_;
        const auto left = static_cast<std::size_t>(x), top = static_cast<std::size_t>(y);
        const float* above = &values_[top * columns_ + left];
        const float* below = above + columns_;
        const double across = x - static_cast<double>(left);
        const double upper = above[0] + (above[1] - above[0]) * across,
                     lower = below[0] + (below[1] - below[0]) * across;
        return upper + (lower - upper) * (y - static_cast<double>(top));
    }

private:
    double scale_;
    std::size_t columns_;
    std::vector<float> values_;
};

} // namespace cairn
