#pragma once

// For source files only: it includes Boost.

#include <boost/pending/disjoint_sets.hpp>

#include <cstdint>
#include <numeric>
#include <vector>

namespace cairn {

/// Sorts indices into groups. Its memory is reused.
class Groups {
public:
    void reset(std::size_t count) {
        ranks_.assign(count, 0);
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0U);
    }

    void join(std::uint32_t one, std::uint32_t other) {
        if (parents_[one] != parents_[other]) sets().union_set(one, other);
    }

    /// The index that stands for the group.
    std::uint32_t leaderOf(std::uint32_t index) { return sets().find_set(index); }

private:
    boost::disjoint_sets<std::uint32_t*, std::uint32_t*> sets() { return {ranks_.data(), parents_.data()}; }

    std::vector<std::uint32_t> ranks_;
    std::vector<std::uint32_t> parents_;
};

} // namespace cairn
