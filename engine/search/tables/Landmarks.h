#pragma once

#include "engine/search/Regions.h"
#include "engine/search/tables/Kernels.h"
#include "engine/search/tables/LargeArray.h"

namespace cairn {

/// The costs between every node and a few far-flung ones. By the triangle inequality they bound the cost of any path
/// from below, and the bound still holds when doors close.
class Landmarks {
public:
    /// As many as fit into `budget` bytes, up to `most`. Null if too few fit.
    static std::shared_ptr<const Landmarks> build(const NavGraph& graph, const Regions& regions, std::size_t most,
                                                  std::size_t budget, const Progress& progress);

    /// One node's values, to pass to `lowerBound`.
    const std::int32_t* of(NodeId node) const { return &values_[slotOf(node) * lanes_]; }
    Cost lowerBound(const std::int32_t* from, const std::int32_t* to) const {
        return kernels_.greatestDifference(from, to, lanes_, symmetric_);
    }
    std::size_t bytes() const { return values_.bytes() + firstSlot_.size() * sizeof(std::uint32_t); }

private:
    class Builder;

    std::size_t slotOf(NodeId node) const { return firstSlot_[pageOf(node)] + indexInPage(node); }

    Kernels kernels_ = fastestKernels();
    bool symmetric_ = true; ///< if so, one lane serves both directions
    std::size_t lanes_ = 0;
    std::vector<std::uint32_t> firstSlot_; ///< by page
    /// For each slot, the cost to a landmark or the negated cost from one. No move lowers a lane by more than it costs.
    LargeArray<std::int32_t> values_;
};

} // namespace cairn
