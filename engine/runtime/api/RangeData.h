#pragma once

#include "engine/runtime/api/Translator.h"

namespace cairn::detail {

/// What the copies of one `Range` share.
struct RangeData {
    /// From a search that has ended, which found `reached`.
    RangeData(Navigator asked, RangeQuery rangeQuery, std::span<const Reached> reached, const AStar& search);

    Navigator navigator;
    RangeQuery query;
    std::vector<InRange> surfaces;
    PathTree paths;
};

} // namespace cairn::detail
