#pragma once

#include "engine/runtime/graph/NavGraph.h"

#include <map>

namespace cairn {

/// All that steers a search or words a reason, apart from the chunks.
struct GraphSetting {
    Grid grid;
    std::string agent;
    Mobility mobility;
    std::vector<NavLayer> layers;
    std::vector<NavLink> links;
    Penalty lowestPenalty = 0;

    static GraphSetting of(const NavGraph& graph);
    bool operator==(const GraphSetting&) const = default;
};

/// The chunks that an answer read. While a later graph of the same setting matches them, the same work would give the
/// same answer. An empty one matches nothing.
class Footprint {
public:
    /// Notes that the cell was read, and all that a move or an obstacle there depends on.
    void add(const NavGraph& graph, Cell cell);
    bool matches(const NavGraph& graph) const;

private:
    std::map<int, std::uint64_t> serials_; ///< by chunk
    int lastChunk_ = -1;
};

} // namespace cairn
