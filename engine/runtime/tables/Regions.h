#pragma once

#include "engine/runtime/tables/Patches.h"

namespace cairn {

using RegionId = std::uint32_t;
inline constexpr RegionId noRegion = noPatch;

/// The two-way regions of a graph: within one, every node can reach every other. Moves between regions go one way only,
/// and always to a lower id.
class Regions {
public:
    struct Region {
        NodeId firstNode = noNode;
        std::uint32_t size = 0;   ///< nodes
        std::uint32_t island = 0; ///< shared by regions that moves join in either direction
        RegionId lowestReached = 0;
    };

    explicit Regions(const NavGraph& graph, const Progress& progress = {});

    /// `noRegion` where the agent cannot stand.
    RegionId of(NodeId node) const { return labels_.get(node); }
    const std::vector<Region>& all() const { return regions_; }
    std::uint32_t islandCount() const { return islandCount_; }
    /// The regions that one move leads into.
    std::span<const RegionId> exitsOf(RegionId region) const {
        return {exits_.data() + exitStart_[region], exits_.data() + exitStart_[region + 1]};
    }
    /// Whether any path leads from one node to the other. It looks at regions only, never at cells.
    bool connects(NodeId from, NodeId to) const;
    std::size_t bytes() const;

private:
    using Joins = std::vector<std::pair<RegionId, RegionId>>;

    void label(NodeId node, RegionId region);
    void linkRegions(Joins joins);
    bool mayReach(RegionId from, RegionId to) const;

    NodeTable<RegionId> labels_{noRegion};
    std::vector<Region> regions_;
    std::vector<std::uint32_t> exitStart_;
    std::vector<RegionId> exits_;
    std::uint32_t islandCount_ = 0;
};

} // namespace cairn
