#pragma once

#include "engine/runtime/tables/Kernels.h"

#include <algorithm>
#include <span>
#include <vector>

namespace cairn {

/// The costs between all positions of one front, for a repair. Unlike a build it records no `ArcContent`, which lets it
/// work in blocks that stay in the processor's registers.
class FrontMatrix {
public:
    explicit FrontMatrix(const Kernels& kernels) : kernels_(kernels) {}

    void reset(std::size_t side);
    Weight* row(std::size_t from) { return &weights_[from * stride_]; }
    void offer(std::size_t from, std::size_t to, Weight weight) { row(from)[to] = std::min(row(from)[to], weight); }
    /// Offers a square of costs between these positions.
    void offerAll(std::span<const std::uint16_t> positions, const Weight* square);

    /// Lowers every entry by the ways through the pivots before both of its ends.
    void eliminate(std::size_t pivots, bool symmetric);
    /// The pivots' rows as a front stores them: all arcs up, and unless `symmetric`, then all arcs down.
    std::vector<Weight> arcs(std::size_t pivots, bool symmetric);
    /// The square between the positions after the pivots.
    std::vector<Weight> rest(std::size_t pivots);

    /// Lowers every entry by the ways through `count` other vertices. `into(vertex, position)` is the cost from a
    /// position to one, and `outOf` the other way.
    template <class Into, class OutOf>
    void passThrough(std::size_t count, Into into, OutOf outOf) {
        std::vector<Weight> bases(side_ * count);
        for (std::size_t vertex = 0; vertex < count; ++vertex)
            for (std::size_t position = 0; position < side_; ++position)
                bases[position * count + vertex] = into(vertex, position);
        for (std::size_t first = 0; count > 0 && first < side_; first += kernelBlock) {
            panel_.assign(count * kernelBlock, noWeight);
            for (std::size_t vertex = 0; vertex < count; ++vertex)
                for (std::size_t to = first; to < std::min(side_, first + kernelBlock); ++to)
                    panel_[vertex * kernelBlock + to - first] = outOf(vertex, to);
            for (std::size_t from = 0; from < side_; ++from)
                kernels_.relaxBlock(row(from) + first, panel_.data(), &bases[from * count], count);
        }
    }

private:
    void mirror(std::size_t from, std::size_t first, std::size_t end);

    const Kernels& kernels_;
    std::size_t side_ = 0;
    std::size_t stride_ = 0;
    std::vector<Weight> weights_;
    std::vector<Weight> panel_; ///< the pivots' rows within one block of columns
};

} // namespace cairn
