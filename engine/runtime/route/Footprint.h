#pragma once

#include "engine/runtime/graph/NavGraph.h"

#include <map>

namespace cairn {

/// What an answer read of a graph. While a later graph matches it, the same work would give the same answer.
class Footprint {
public:
    Footprint() = default;
    explicit Footprint(const NavGraph& graph);

    /// Notes that the cell was read, and all that a move or an obstacle there depends on.
    void add(const NavGraph& graph, Cell cell);
    bool matches(const NavGraph& graph) const;

private:
    /// All that steers a search or words a reason, apart from the chunks.
    struct Setting {
        Grid grid;
        std::string agent;
        Mobility mobility;
        std::vector<NavLayer> layers;
        std::vector<NavLink> links;
        Penalty lowestPenalty = 0;
        bool operator==(const Setting&) const = default;
    };
    static Setting settingOf(const NavGraph& graph);

    Setting setting_;
    std::map<int, std::uint64_t> serials_; ///< by chunk
    int lastChunk_ = -1;
};

} // namespace cairn
