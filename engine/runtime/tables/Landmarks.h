#pragma once

#include "engine/runtime/support/LargeArray.h"
#include "engine/runtime/tables/Kernels.h"
#include "engine/runtime/tables/Regions.h"

namespace cairn {

struct GraphChanges;

/// The costs between every node and a few far-flung ones. By the triangle inequality they bound the cost of any path
/// from below, and the bound still holds when doors close.
class Landmarks {
public:
    /// As many as fit into `budget` bytes, up to `most`. Null if too few fit.
    static std::shared_ptr<const Landmarks> build(const NavGraph& graph, const Regions& regions, std::size_t most,
                                                  std::size_t budget, const Progress& progress);

    /// What a file keeps.
    struct Stored {
        bool symmetric = true;
        std::size_t lanes = 0;
        std::span<const std::int32_t> values;
    };
    Stored stored() const { return {symmetric_, lanes_, values_.all()}; }
    /// Uses the values where they lie, and `storage` keeps them alive. Throws `Damage`.
    static std::shared_ptr<const Landmarks> restore(const NavGraph& graph, const Stored& stored,
                                                    const std::shared_ptr<const void>& storage);

    /// Whether the bound is still true after an edit. It is unless something has become cheaper than when it was built.
    bool survives(const GraphChanges& changes) const;

    /// One node's values, to pass to `lowerBound`.
    const std::int32_t* of(NodeId node) const { return &values_[slotOf(node) * lanes_]; }
    Cost lowerBound(const std::int32_t* from, const std::int32_t* to) const {
        return kernels_.greatestDifference(from, to, lanes_, symmetric_);
    }
    std::size_t bytes() const { return values_.bytes() + firstSlot_.size() * sizeof(std::uint32_t); }

private:
    class Builder;

    /// Costs stop here, which keeps the bound true and every difference within 32 bits.
    static constexpr std::int32_t farthest = (1 << 30) - 1;

    /// Gives each page that has a node its slots, and returns the number of slots.
    std::size_t dealOutSlots(const NavGraph& graph);
    std::size_t slotOf(NodeId node) const { return firstSlot_[pageOf(node)] + indexInPage(node); }

    Kernels kernels_ = fastestKernels();
    bool symmetric_ = true; ///< if so, one lane serves both directions
    std::size_t lanes_ = 0;
    std::vector<std::uint32_t> firstSlot_; ///< by page
    /// For each slot, the cost to a landmark or the negated cost from one. No move lowers a lane by more than it costs.
    LargeArray<std::int32_t> values_;
};

} // namespace cairn
