#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

/// A question with its answer, by which a game can test its loader.
struct SampleQuery {
    NodeId from = noNode;
    NodeId to = noNode;
    Cost cost = 0;
};

/// A few queries, spread over the graph, that all have a path. They depend on the graph alone.
std::vector<SampleQuery> sampleQueries(const NavGraph& graph);

} // namespace cairn
