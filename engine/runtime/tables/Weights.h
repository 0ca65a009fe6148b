#pragma once

#include "engine/runtime/graph/Cost.h"

#include <algorithm>
#include <memory>

namespace cairn {

/// A cost in the tables. Two can be added, and the sum of two that stand for ways stays below `noWeight`.
using Weight = std::uint32_t;
inline constexpr Weight noWeight = 0x7FFFFFFF;
/// There is a way, and it costs this or more.
inline constexpr Weight heaviest = noWeight / 2;

constexpr Weight weightOf(Cost cost) {
    return static_cast<Weight>(std::min<Cost>(cost, heaviest));
}

/// A sum of two as a weight again.
constexpr Weight clampedWeight(Weight sum) {
    return sum >= noWeight ? noWeight : std::min(sum, heaviest);
}

/// Rows are padded with `noWeight` to a whole number of these.
inline constexpr std::uint32_t rowAlignment = 8;

constexpr std::uint32_t paddedWidth(std::size_t columns) {
    return static_cast<std::uint32_t>((columns + rowAlignment - 1) / rowAlignment * rowAlignment);
}

/// Copies share their weights.
class WeightMatrix {
public:
    WeightMatrix() = default;
    /// The weights are not set, so that a large matrix is paged in only as it is written.
    WeightMatrix(std::size_t rows, std::size_t columns)
        : rows_(static_cast<std::uint32_t>(rows)), width_(paddedWidth(columns)) {
        if (bytes() == 0) return;
        std::size_t room = bytes() + rowAlignment * sizeof(Weight);
        storage_.reset(new Weight[room / sizeof(Weight)]);
        void* first = storage_.get();
        first_ = static_cast<Weight*>(std::align(rowAlignment * sizeof(Weight), bytes(), first, room));
    }

    Weight* operator[](std::size_t row) const { return first_ + row * width_; }
    std::uint32_t width() const { return width_; }
    std::size_t bytes() const { return std::size_t{rows_} * width_ * sizeof(Weight); }
    void clearRows(std::size_t first, std::size_t last) const { std::fill((*this)[first], (*this)[last], noWeight); }

private:
    Weight* first_ = nullptr;
    std::uint32_t rows_ = 0;
    std::uint32_t width_ = 0;
    std::shared_ptr<Weight[]> storage_;
};

} // namespace cairn
