#pragma once

#include "engine/runtime/search/PathSearch.h"

namespace cairn {

/// For people: "no moves of guard lead from (1, 2) to (3, 4) with gate closed".
std::string whyNoWay(const OpenGraph& view, const PathQuery& query);

} // namespace cairn
