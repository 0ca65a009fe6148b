#pragma once

#include "engine/runtime/graph/Path.h"

#include <functional>

namespace cairn {

/// On even ground many paths are the cheapest, and a search may take one far from the straight line. This swaps such
/// stretches of a cheapest path for cells along the line, at the same cost. `accepts` may rule cells out.
void straighten(const OpenGraph& view, Path& path, const std::function<bool(NodeId)>& accepts = {});

} // namespace cairn
