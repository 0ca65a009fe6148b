#pragma once

#include "engine/runtime/graph/Cost.h"
#include "engine/runtime/graph/NodeId.h"

#include <array>
#include <bit>
#include <vector>

namespace cairn {

/// A radix heap: constant time to push, and at most one move for each bit of the key before a pop. Of equal keys the
/// newest comes first, which carries a search along a plateau towards the goal.
class OpenList {
public:
    void clear() {
        for (; filled_ != 0; filled_ &= filled_ - 1)
            buckets_[std::countr_zero(filled_)].clear();
        current_.clear();
        early_.clear();
        last_ = 0;
    }

    bool empty() const { return filled_ == 0 && current_.empty() && early_.empty(); }

    void push(Cost key, NodeId node) {
        if (key < last_) [[unlikely]] {
            early_.push_back({key, node});
            std::ranges::push_heap(early_, std::greater{}, &Entry::key);
        } else {
            file({key, node});
        }
    }

    NodeId pop() {
        if (!early_.empty()) [[unlikely]] {
            std::ranges::pop_heap(early_, std::greater{}, &Entry::key);
            const NodeId node = early_.back().node;
            early_.pop_back();
            return node;
        }
        if (current_.empty()) refill();
        const NodeId node = current_.back();
        current_.pop_back();
        return node;
    }

private:
    struct Entry {
        Cost key;
        NodeId node;
    };

    void file(Entry entry) {
        const auto difference = static_cast<std::uint64_t>(entry.key ^ last_);
        if (difference == 0) {
            current_.push_back(entry.node);
            return;
        }
        const int bucket = 63 - std::countl_zero(difference);
        buckets_[bucket].push_back(entry);
        filled_ |= std::uint64_t{1} << bucket;
    }

    void refill() {
        std::vector<Entry>& lowest = buckets_[std::countr_zero(filled_)];
        filled_ &= filled_ - 1;
        last_ = lowest.front().key;
        for (const Entry& entry : lowest)
            last_ = std::min(last_, entry.key);
        for (const Entry& entry : lowest)
            file(entry);
        lowest.clear();
    }

    std::vector<NodeId> current_;                ///< keys equal to `last_`
    std::array<std::vector<Entry>, 64> buckets_; ///< by the highest bit in which a key differs from `last_`
    std::vector<Entry> early_;                   ///< keys below `last_`, which only an overestimating heuristic gives
    std::uint64_t filled_ = 0;
    Cost last_ = 0;
};

} // namespace cairn
