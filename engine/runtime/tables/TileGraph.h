#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/tables/Kernels.h"
#include "engine/runtime/tables/Tiling.h"

namespace cairn {

/// The moves that one tile holds, between small indices. Its memory is reused from tile to tile.
class TileGraph {
public:
    void read(const NavGraph& graph, Cell corner);

    /// Those in the tile's cells, and then those that long moves lead to.
    const std::vector<NodeId>& nodes() const { return nodes_; }
    std::span<const RowOffer> arcsOf(std::size_t index) const {
        return {arcs_.data() + firstArcs_[index], arcs_.data() + firstArcs_[index + 1]};
    }
    std::span<const RowOffer> arcs() const { return {arcs_.data(), firstArcs_.back()}; }
    bool owns(std::size_t index) const { return tiling::cornerOfTile(cellOf(nodes_[index])) == corner_; }
    /// The node must lie in the tile's cells.
    std::uint32_t indexOf(NodeId node) const { return indices_[slotOf(cellOf(node), floorOf(node))]; }
    int floors() const { return floors_; }

    /// For each node, so many costs, all `noWeight`. They last until the next call.
    WeightRows blankCosts(std::size_t count);
    /// Given some costs of 0, gives every node its least cost to those of each column.
    void findCosts(WeightRows costs) const;

private:
    static constexpr int side = tiling::tileSide + 1;

    std::size_t slotOf(Cell cell, int floor) const {
        return static_cast<std::size_t>((floor * side + cell.y - corner_.y) * side + cell.x - corner_.x);
    }
    void listNodes(const NavGraph& graph);
    std::uint32_t indexOfDistant(NodeId node, std::size_t nearCount);

    Cell corner_;
    int floors_ = 0;
    std::array<std::uint16_t, std::size_t{maxFloors} * side * side> indices_{};
    std::vector<NodeId> nodes_;
    std::vector<std::span<const Edge>> edges_; ///< of the nodes in the tile's cells
    std::vector<std::uint32_t> firstArcs_;
    std::vector<RowOffer> arcs_; ///< it only grows
    WeightMatrix costs_;
};

} // namespace cairn
