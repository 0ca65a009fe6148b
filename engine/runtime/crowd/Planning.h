#pragma once

#include "engine/runtime/crowd/CrowdState.h"
#include "engine/runtime/requests/RequestManager.h"

namespace cairn::crowds {

/// Makes at most so many searches for the units that have waited longest, and waits for them. Neighbours with the same
/// goal share one.
void planWays(CrowdState& crowd, RequestManager& requests, std::size_t mostSearches);

} // namespace cairn::crowds
