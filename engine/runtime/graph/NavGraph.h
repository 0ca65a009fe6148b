#pragma once

#include "engine/runtime/graph/NavChunk.h"
#include "engine/runtime/graph/Shortcuts.h"
#include "engine/runtime/graph/TableSlot.h"
#include "engine/runtime/grid/Grid.h"

#include <string>

namespace cairn {

struct NavLayer {
    char key = 'a';
    std::string name;
    bool solid = false; ///< it fills the air over its surface, as a wall does
    bool operator==(const NavLayer&) const = default;
};

/// One direction of a link whose ends the agent can stand on. It is also among the edges of `from`.
struct NavLink {
    NodeId from = noNode;
    NodeId to = noNode;
    Cost cost = 0;
    auto operator<=>(const NavLink&) const = default;
};

/// Where one agent can stand and move. Immutable, so any number of threads may read it.
class NavGraph {
public:
    struct Parts {
        Grid grid;
        std::string agent;
        Mobility mobility;
        std::vector<NavLayer> layers; ///< in the level's order: the last that a surface carries is its terrain
        std::vector<std::shared_ptr<const NavChunk>> chunks;
        std::vector<NavLink> links;
        std::shared_ptr<Lineage> lineage = std::make_shared<Lineage>();
        std::vector<Penalty> layerPenalties = {}; ///< the agent's, for each of `layers`
    };

    explicit NavGraph(Parts parts);

    const Parts& parts() const { return parts_; }
    const Grid& grid() const { return parts_.grid; }
    const std::string& agent() const { return parts_.agent; }
    const Mobility& mobility() const { return parts_.mobility; }
    /// Unique to this graph, and higher for every graph made later.
    std::uint64_t revision() const { return revision_; }
    std::size_t nodeCount() const { return nodeCount_; }
    bool hasBarriers() const { return hasBarriers_; }
    Penalty lowestPenalty() const { return lowestPenalty_; }
    Penalty highestPenalty() const { return highestPenalty_; }
    TableSlot& tableSlot() const { return *tableSlot_; }
    const Shortcuts& shortcuts() const { return shortcuts_; }

    /// The number of surfaces in a column, whether or not the agent can stand on them; 0 off the map.
    int floorCount(Cell cell) const;
    /// The surface that a place names, or `noNode` off the map and in an empty column.
    NodeId surfaceAt(const Place& place) const;
    /// The same, but also `noNode` where the agent cannot stand.
    NodeId nodeAt(const Place& place) const;

    /// The surface for a body whose feet are at `height`, in steps of z: the lowest whose ceiling is above that. So in
    /// the air it is the one below, and sunk into a deck it is the deck. `noNode` off the map and in an empty column.
    NodeId surfaceHolding(Cell cell, double height) const;

    // These take the id of a surface that exists.
    const NavSurface& surface(NodeId node) const { return page(node).surface(indexInPage(node)); }
    bool stands(NodeId node) const { return surface(node).footing == Footing::Stands; }
    LayerMask layers(NodeId node) const { return page(node).layerSets[surface(node).layerSet]; }
    Spot spot(NodeId node) const { return {cellOf(node).x, cellOf(node).y, surface(node).gap.top}; }
    std::span<const Edge> edges(NodeId node) const { return page(node).edgesOf(indexInPage(node)); }
    // Stored `Closers`, or null. The edge must be one of the node's own.
    const LayerMask* closersOf(NodeId node) const {
        const NavPage& holder = page(node);
        return holder.nodeClosers.empty() ? nullptr : &holder.closers[holder.nodeClosers[indexInPage(node)]];
    }
    const LayerMask* closersOf(NodeId node, const Edge& edge) const {
        const NavPage& holder = page(node);
        return holder.edgeClosers.empty() ? nullptr : &holder.closers[holder.edgeClosers[&edge - holder.edges]];
    }
    /// The layers whose closing matters in the node's chunk or one that touches it.
    LayerMask doorLayersAround(NodeId node) const { return doorLayersAround_[chunkIndexOf(node)]; }
    /// Those that stand on the surface.
    std::span<const NavBarrier> barriersOf(NodeId node) const {
        return std::ranges::equal_range(page(node).barriers, indexInPage(node), {}, &NavBarrier::cell);
    }
    /// The bottom of a column's lowest span: below every height unless it floats. The column must not be empty.
    int undersideOf(Cell cell) const {
        const NavPage& holder = page(nodeId(cell, 0));
        return holder.undersides.empty() ? -sky - 1 : holder.undersides[indexInChunk(cell)];
    }
    /// The length of a move that is no link, seen from above.
    Cost lengthOf(NodeId from, const Edge& edge) const;
    /// The part of such a move's cost that is for the ground.
    Cost groundCost(Costs rule, NodeId from, NodeId to, Cost length) const {
        return crossingCost(rule, length, surface(from).penalty, surface(to).penalty);
    }

    /// The one walk or step that leads in a direction, if any.
    const Edge* onFoot(NodeId node, int direction) const;
    /// The two surfaces beside a diagonal of the square grid; `noNode` for one over which no two walks or steps lead.
    std::array<NodeId, 2> waysRound(NodeId from, NodeId to) const;

    /// The layer in `mask` that comes last in the level's order, or null.
    const NavLayer* topLayer(LayerMask mask) const;
    /// That of the surface's terrain, before the blur.
    Penalty terrainPenalty(NodeId node) const;
    /// 0 if there is no such layer.
    LayerMask layerNamed(std::string_view name) const;

    /// Every node of one chunk, floor by floor.
    template <class Visit>
    void forEachNodeIn(int chunk, Visit&& visit) const {
        const CellRect square = grid().chunks().squareOf(chunk);
        int floor = 0;
        for (const NavPage& holder : parts_.chunks[chunk]->floors) {
            const NodeId first = nodeId({square.left, square.top}, floor++);
            for (NodeId index = 0; index < chunkCells; ++index)
                if (holder.surface(index).footing == Footing::Stands) visit(first + index);
        }
    }
    template <class Visit>
    void forEachNode(Visit&& visit) const {
        for (int chunk = 0; chunk < std::ssize(parts_.chunks); ++chunk)
            forEachNodeIn(chunk, visit);
    }

private:
    std::uint32_t chunkIndexOf(NodeId node) const { return (node >> 17 & 127) * chunksAcross_ + (node >> 10 & 127); }
    const NavPage& page(NodeId node) const { return floorsByChunk_[chunkIndexOf(node)][floorOf(node)]; }

    Parts parts_;
    std::vector<const NavPage*> floorsByChunk_; ///< saves the search a pointer hop
    std::uint32_t chunksAcross_;
    std::uint64_t revision_;
    std::size_t nodeCount_ = 0;
    bool hasBarriers_ = false;
    Penalty lowestPenalty_ = std::numeric_limits<Penalty>::max();
    Penalty highestPenalty_ = std::numeric_limits<Penalty>::min();
    Shortcuts shortcuts_;
    std::shared_ptr<TableSlot> tableSlot_ = std::make_shared<TableSlot>();
    std::vector<LayerMask> doorLayersAround_;
};

using NavGraphPtr = std::shared_ptr<const NavGraph>;

} // namespace cairn
