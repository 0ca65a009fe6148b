#pragma once

#include "engine/runtime/graph/NodeId.h"

#include <array>
#include <memory>
#include <vector>

namespace cairn {

/// A value for each node. Pages are made on first write, so it costs what was touched and not what the map holds.
template <class Value>
class NodeTable {
public:
    explicit NodeTable(Value blank = {}) : blank_(blank) {}

    Value& operator[](NodeId node) {
        const std::uint32_t page = pageOf(node);
        if (page >= pages_.size() || !pages_[page]) [[unlikely]]
            makePage(page);
        return (*pages_[page])[indexInPage(node)];
    }

    const Value& get(NodeId node) const {
        const std::uint32_t page = pageOf(node);
        return page < pages_.size() && pages_[page] ? (*pages_[page])[indexInPage(node)] : blank_;
    }

    void clear() {
        pages_.clear();
        pageCount_ = 0;
    }

    std::size_t bytes() const { return pageCount_ * sizeof(Page) + pages_.capacity() * sizeof(void*); }

private:
    using Page = std::array<Value, chunkCells>;

    void makePage(std::uint32_t page) {
        if (page >= pages_.size()) pages_.resize(page + 1);
        pages_[page] = std::make_unique<Page>();
        pages_[page]->fill(blank_);
        ++pageCount_;
    }

    Value blank_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::size_t pageCount_ = 0;
};

} // namespace cairn
