#pragma once

#include "engine/runtime/graph/Path.h"

#include <functional>

namespace cairn {

class EvenGround;

/// On even ground many paths are the cheapest, and a search may take one far from the straight line. This swaps such
/// stretches of a cheapest path for cells along the line, at the same cost. `accepts` may rule cells out. With
/// `even`, it passes over cramped ground, where a path has no room to stray far.
void straighten(const OpenGraph& view, Path& path, const std::function<bool(NodeId)>& accepts = {},
                const EvenGround* even = nullptr);

} // namespace cairn
