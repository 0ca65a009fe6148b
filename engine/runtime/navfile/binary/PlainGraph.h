#pragma once

// A graph as versions 1 and 2 store it: in the very arrays that a search reads.

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/navfile/binary/Parts.h"

namespace cairn {

/// Completes `parts` with pages that view the file, which `storage` keeps alive.
NavGraphPtr readPlainGraph(const PartReader& part, NavGraph::Parts parts, const std::shared_ptr<const void>& storage);

} // namespace cairn
