#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/navfile/binary/Parts.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

/// Throws `std::length_error` if the graph does not fit into one FlatBuffer.
void writeGraphPart(const NavGraph& graph, const JsonWriter::Sink& sink, const Progress& progress);

/// Completes `parts` with pages that view the file, which `storage` keeps alive.
NavGraphPtr readGraphPart(const PartReader& part, NavGraph::Parts parts, const std::shared_ptr<const void>& storage);

} // namespace cairn
