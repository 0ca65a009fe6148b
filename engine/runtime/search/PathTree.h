#pragma once

#include "engine/runtime/graph/Path.h"

namespace cairn {

/// The path along states that are listed from the last to the first.
Path pathBackAlong(const OpenGraph& view, std::vector<NodeId> states, Cost cost);

} // namespace cairn
