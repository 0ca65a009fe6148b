#pragma once

#include "engine/runtime/grid/Cell.h"

#include <cstdint>
#include <vector>

namespace cairn {

/// How often each cell has been entered.
class Traffic {
public:
    explicit Traffic(CellRect bounds = {}) : bounds_(bounds), counts_(bounds.area()) {}

    CellRect bounds() const { return bounds_; }
    std::uint32_t at(Cell cell) const { return bounds_.contains(cell) ? counts_[bounds_.indexOf(cell)] : 0; }
    std::uint32_t highest() const { return highest_; }

    void enter(Cell cell) { highest_ = std::max(highest_, ++counts_[bounds_.indexOf(cell)]); }

private:
    CellRect bounds_;
    std::vector<std::uint32_t> counts_;
    std::uint32_t highest_ = 0;
};

} // namespace cairn
