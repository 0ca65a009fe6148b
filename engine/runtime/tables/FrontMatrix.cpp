#include "engine/runtime/tables/FrontMatrix.h"

#include "engine/runtime/tables/Dissection.h"

namespace cairn {

void FrontMatrix::reset(std::size_t side) {
    side_ = side;
    // The extra cache line keeps a column from falling into a few sets of the cache.
    stride_ = (side + kernelBlock - 1) / kernelBlock * kernelBlock + 16;
    weights_.assign(side * stride_, noWeight);
}

void FrontMatrix::offerAll(std::span<const std::uint16_t> positions, const Weight* square) {
    // A border follows a few separators, so it falls into long runs of positions.
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        if (index == 0 || positions[index] != positions[index - 1] + 1) runs.emplace_back(index, 0);
        ++runs.back().second;
    }
    for (const std::uint16_t from : positions) {
        for (const auto& [first, count] : runs) {
            Weight* target = row(from) + positions[first];
            if (count >= kernelPadding)
                kernels_.relax(target, square + first, 0, count);
            else
                for (std::size_t index = 0; index < count; ++index)
                    target[index] = std::min(target[index], square[first + index]);
        }
        square += positions.size();
    }
}

void FrontMatrix::eliminate(std::size_t pivots, bool symmetric) {
    panel_.resize(pivots * kernelBlock);
    for (std::size_t first = 0; pivots > 0 && first < side_; first += kernelBlock) {
        const std::size_t end = std::min(side_, first + kernelBlock);
        for (std::size_t from = 0; from < (symmetric ? end : side_); ++from) {
            Weight* own = row(from);
            const std::size_t through = std::min({from, pivots, end});
            // The cost to a pivot inside this block is final only once the pivots before it have been tried.
            const std::size_t settled = symmetric ? through : std::min(through, first);
            kernels_.relaxBlock(own + first, panel_.data(), own, settled);
            for (std::size_t pivot = settled; pivot < through; ++pivot)
                kernels_.relaxBlock(own + first, &panel_[pivot * kernelBlock], own + pivot, 1);
            if (from < pivots) {
                Weight* packed = &panel_[from * kernelBlock];
                std::copy_n(own + first, kernelBlock, packed);
                if (from >= first) std::fill_n(packed, std::min(kernelBlock, from - first + 1), noWeight);
            }
            if (symmetric) mirror(from, std::max(first, from + 1), end);
        }
    }
}

void FrontMatrix::mirror(std::size_t from, std::size_t first, std::size_t end) {
    const Weight* own = row(from);
    for (std::size_t to = first; to < end; ++to)
        row(to)[from] = own[to];
}

std::vector<Weight> FrontMatrix::arcs(std::size_t pivots, bool symmetric) {
    const std::size_t entries = entriesBefore(pivots, side_);
    std::vector<Weight> all;
    all.reserve((symmetric ? 1 : 2) * entries + kernelPadding);
    for (std::size_t pivot = 0; pivot < pivots; ++pivot)
        all.insert(all.end(), row(pivot) + pivot + 1, row(pivot) + side_);
    all.resize(all.capacity());
    for (std::size_t pivot = 0, entry = entries; !symmetric && pivot < pivots; ++pivot)
        for (std::size_t later = pivot + 1; later < side_; ++later)
            all[entry++] = row(later)[pivot];
    return all;
}

std::vector<Weight> FrontMatrix::rest(std::size_t pivots) {
    std::vector<Weight> square;
    square.reserve((side_ - pivots) * (side_ - pivots) + kernelPadding);
    for (std::size_t from = pivots; from < side_; ++from) {
        row(from)[from] = noWeight;
        square.insert(square.end(), row(from) + pivots, row(from) + side_);
    }
    square.resize(square.size() + kernelPadding);
    return square;
}

} // namespace cairn
